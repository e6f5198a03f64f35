import { describe, expect, it } from 'vitest';
import { FileError, LIMITS } from '../../../src/transfer/faults';
import { fingerprint } from '../../../src/transfer/fingerprint';
import { failuresToShow } from '../../../src/ui/transfer/failures';
import { claudeChat, claudeMessage, faultOf, json, read, zip } from './samples';

const chats = [claudeChat(['I keep bees.', 'We use Rust.']), claudeChat([]), claudeChat(['我住在成都。'])];
const said = ['I keep bees.', 'We use Rust.', '我住在成都。'];

describe("Claude's export", () => {
  it("gives the user's messages with their chat, turn and date", async () => {
    const { items, texts, tally } = await read(json(chats));
    expect(texts).toEqual(said);
    expect(items[0]).toMatchObject({
      id: chats[0].uuid,
      messages: [{ turn: 1, at: Date.UTC(2026, 2, 1, 10) }, { turn: 2 }],
    });
    expect(tally).toEqual({ claudeChats: 3 });
  });

  it.each([
    ['an old zip', () => zip({ 'users.json': [], 'projects.json': [], 'conversations.json': chats })],
    [
      'a zip64 made again on a Mac',
      () =>
        zip({ 'data/conversations.json': chats, '__MACOSX/data/._conversations.json': '\0' }, 'a.zip', {
          zip64: true,
        }),
    ],
    [
      'a zip of shards',
      () => zip({ 'conversations-000.json': chats.slice(0, 1), 'conversations-001.json': chats.slice(1) }),
    ],
    [
      'a renamed, indented file with a byte-order mark',
      () => new File([`\ufeff${JSON.stringify(chats, null, 2).replaceAll('\n', '\r\n')}\r\n`], 'chats.txt'),
    ],
  ])('reads the same from %s', async (_form, make) => {
    expect((await read(await make())).texts).toEqual(said);
  });

  it('takes only text blocks, and counts what it does not know', async () => {
    const content = [
      { type: 'injected_prompt_block', text: 'User is a pilot.' },
      { type: 'hologram' },
      { type: 'text', text: 'Mine.' },
    ];
    const chat_messages = [
      claudeMessage('human', 'User is a pilot. Mine.', {
        content,
        mood: 'new',
        attachments: [{ extracted_content: 'I am a file.' }],
      }),
      claudeMessage('human', 'Old style.', { content: [] }),
      null,
    ];
    const { texts, tally } = await read(json([{ uuid: 'c', chat_messages }, 7]));
    expect(texts).toEqual(['Mine.', 'Old style.']);
    expect(tally).toEqual({ claudeChats: 1, unknownBlocks: 1, unknownFields: 1, unreadable: 2 });
  });

  const linked = (rows: string[][]) =>
    json({
      uuid: 'c',
      chat_messages: rows.map(([uuid, parent, sender]) =>
        claudeMessage(sender, uuid, { uuid, parent_message_uuid: parent }),
      ),
    });

  it('leaves out a message that was edited away', async () => {
    const { texts, tally } = await read(
      linked([
        ['old', '0', 'human'],
        ['a', 'old', 'assistant'],
        ['new', '0', 'human'],
        ['b', 'new', 'assistant'],
        ['next', 'b', 'human'],
      ]),
    );
    expect(texts).toEqual(['new', 'next']);
    expect(tally.otherBranches).toBe(1);
  });

  it('loses nothing when the links between messages are broken', async () => {
    const { texts } = await read(
      linked([
        ['one', '0', 'human'],
        ['a', 'one', 'assistant'],
        ['two', 'lost', 'human'],
      ]),
    );
    expect(texts).toEqual(['one', 'two']);
  });

  it("turns Claude's memory, old and new, into notes in Claude's voice", async () => {
    const memories = {
      conversations_memory: '**Work context**\n\nSam works with Dr. Lee. Sam writes Go.\n\n*Recent months*',
      project_memories: { p1: 'The launch is in May.' },
      memory_files: [
        {
          path: '/projects/p2/a.md',
          content: '---\nname: a\n---\n- [stated] has a dog\n- [inferred] is tired',
          updated_at: '2026-05-01T00:00:00Z',
        },
      ],
    };
    const { items } = await read(await zip({ 'memories/abc.json': memories }));
    expect(items).toMatchObject([
      { text: 'Sam works with Dr. Lee.', speaker: 'claude' },
      { text: 'Sam writes Go.' },
      { text: 'The launch is in May.', projectId: 'p1' },
      { text: 'has a dog', projectId: 'p2', at: Date.UTC(2026, 4, 1), doubtful: false },
      { text: 'is tired', doubtful: true },
    ]);
    expect((await read(json([memories], 'memories.json'))).items).toEqual(items);
  });

  it('names the files to download when given the manifest', async () => {
    const data_files = ['conversations', 'light_metadata', 'memories'].map((category) => ({
      category,
      filename: `${category}-000.zip`,
    }));
    expect(await faultOf(json({ total_files: 3, data_files }))).toEqual({
      cause: 'manifest',
      files: ['conversations-000.zip', 'memories-000.zip'],
    });
  });

  it('asks only for the parts that were not picked along with the manifest', () => {
    const files = ['conversations-000.zip', 'memories-000.zip'];
    const failures = [{ name: 'manifest-1.json', error: new FileError({ cause: 'manifest', files }) }];
    const shown = (...names: string[]) =>
      failuresToShow(
        failures,
        ['manifest-1.json', ...names].map((name) => new File([], name)),
      ).map(({ error }) => error.fault.files);
    expect(shown('conversations-000 (1).zip')).toEqual([['memories-000.zip']]);
    expect(shown(...files)).toEqual([]);
  });

  it('comes in batches, with progress', async () => {
    const { batches, texts } = await read(json(Array.from({ length: 300 }, () => claudeChat(said))));
    expect(texts).toHaveLength(900);
    expect(batches.length).toBeGreaterThan(3);
    expect(batches.at(-1).progress).toBe(1);
  });
});

describe("ChatGPT's export", () => {
  const node = (parent: string, role: string, parts: unknown[], more = {}) => ({
    parent,
    message: {
      author: { role },
      create_time: 1_700_000_000.5,
      content: { content_type: 'multimodal_text', parts },
      ...more,
    },
  });
  const context = {
    is_visually_hidden_from_conversation: true,
    user_context_message_data: { about_user_message: 'I teach.' },
  };
  const mapping = {
    d: node('c', 'user', [
      { content_type: 'image_asset_pointer' },
      { content_type: 'audio_transcription', text: 'Spoken.' },
    ]),
    root: { parent: null, message: null },
    hidden: node('root', 'user', ['Hidden.'], { metadata: context }),
    b: node('hidden', 'user', ['Typed.']),
    c: node('b', 'assistant', ['Reply.']),
    edited: node('hidden', 'user', ['Edited away.']),
  };

  it('follows the branch that the user last saw', async () => {
    const { items } = await read(json([{ id: 'x', title: null, current_node: 'd', mapping }]));
    expect(items).toMatchObject([
      { kind: 'entry', text: 'I teach.', doubtful: true },
      {
        id: 'chatgpt:x',
        messages: [
          { text: 'Typed.', at: 1_700_000_000_500 },
          { text: 'Spoken.', turn: 2 },
        ],
      },
    ]);
  });

  it('ends on a loop of parents', async () => {
    const { texts } = await read(
      json([{ id: 'x', mapping: { a: node('b', 'user', ['A']), b: node('a', 'user', ['B']) } }]),
    );
    expect(texts).toEqual(['A', 'B']);
  });
});

describe('a file that cannot be imported', () => {
  const whole = JSON.stringify(chats);
  const edit = async (file: Promise<File>, change: (bytes: Buffer) => Buffer) =>
    new File([change(Buffer.from(await (await file).arrayBuffer()))], 'export.zip');
  /** Repeats the one record of a zip's directory, which is far quicker than writing so many files. */
  const zipOfEmptyEntries = (count: number) =>
    edit(zip({ a: '' }, 'a.zip', { zip64: false }), (bytes) => {
      const [start, end] = [bytes.lastIndexOf('PK\x01\x02'), bytes.lastIndexOf('PK\x05\x06')];
      const tail = bytes.subarray(end);
      for (const offset of [8, 10]) tail.writeUInt16LE(count, offset);
      tail.writeUInt32LE(count * (end - start), 12);
      return Buffer.concat([
        bytes.subarray(0, start),
        ...Array(count).fill(bytes.subarray(start, end)),
        tail,
      ]);
    });
  const declaring = (size: number) =>
    edit(zip({ 'conversations.json': chats }, 'a.zip', { zip64: false }), (bytes) => {
      bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
      return bytes;
    });

  it.each([
    ['empty', () => new File([' \n'], 'conversations.json')],
    ['truncated', () => new File([whole.slice(0, -40)], 'conversations.json')],
    ['truncated', () => new File([whole.slice(0, whole.lastIndexOf('[]') + 2)], 'conversations.json')],
    ['truncated', () => zip({ 'conversations.json': whole.slice(0, -40) })],
    ['invalid-json', () => new File([`${whole.slice(0, -1)},]`], 'conversations.json')],
    ['invalid-json', () => new File(['Access denied'], 'conversations.json')],
    ['unknown-json', () => json({ name: 'a-package', version: '1.0.0' })],
    ['no-entries', () => json([])],
    ['too-deep', () => new File(['['.repeat(1e5) + ']'.repeat(1e5)], 'conversations.json')],
    ['too-many-entries', () => new File(['a\n'.repeat(LIMITS.listEntries + 1)], 'list.txt')],
    ['too-large', () => declaring(LIMITS.jsonBytes + 1)],
    ['damaged-zip', () => declaring(10)],
    ['damaged-zip', () => edit(zip({ 'conversations.json': chats }), (bytes) => bytes.subarray(0, -30))],
    [
      'damaged-zip',
      () =>
        edit(zip({ 'conversations.json': chats }, 'a.zip', { level: 0 }), (bytes) =>
          bytes.fill('x', bytes.indexOf('bees'), bytes.indexOf('bees') + 1),
        ),
    ],
    ['encrypted-zip', () => zip({ 'conversations.json': chats }, 'a.zip', { password: 'secret' })],
    ['side-file', () => zip({ 'users.json': [] }, 'light_metadata-000.zip')],
    ['side-file', () => json([{ uuid: 'u', email_address: 'a@example.com' }], 'users.json')],
    ['office-file', () => zip({ '[Content_Types].xml': '' }, 'list.xlsx')],
    ['nested-zip', () => zip({ 'conversations-000.zip': '' })],
    ['too-many-files', () => zipOfEmptyEntries(LIMITS.zipEntries + 1)],
    ['no-export', () => zip({ 'photo.jpg': '' })],
    ['unsupported', () => new File(['%PDF-1.7'], 'notes.txt')],
    ['unsupported', () => new File(['print(1)'], 'script.py')],
  ])('is refused as %s', async (cause, make) => {
    expect(await faultOf(await make())).toMatchObject({ cause });
  });
});

it('knows a file again by its bytes, not its name', async () => {
  const [first, renamed, other] = await Promise.all(
    [json(chats, 'a'), json(chats, 'b'), json(chats.toReversed())].map((file) => fingerprint(file)),
  );
  expect(renamed).toBe(first);
  expect(other).not.toBe(first);
});
