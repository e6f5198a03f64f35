import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../src/chat/settings';
import { jsonRecords } from '../../../src/transfer/read/json-records';
import { writeBackup } from '../../../src/transfer/write/backup';
import { claudeChat, faultOf, json, memory, zip } from './samples';

/** FUZZ_RUNS=20000 makes a long run, with a fresh seed. */
const runs = process.env.FUZZ_RUNS ? { numRuns: Number(process.env.FUZZ_RUNS) } : { numRuns: 200, seed: 8 };

const chunksOf = (text: string, size: number) =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, index) =>
    text.slice(index * size, (index + 1) * size),
  );

async function split(text: string, size: number) {
  const records = [];
  for await (const record of jsonRecords(chunksOf(text, size))) records.push(record);
  return records;
}

/** Holds when the file is read, or is refused with a cause. */
async function survives(file: File) {
  await expect(faultOf(file).then((fault) => fault?.cause ?? 'read')).resolves.toBeTypeOf('string');
}

it('splits JSON exactly as JSON.parse reads it, wherever the chunks end', async () => {
  const documents = fc.array(fc.jsonValue({ maxDepth: 3 })).map((value) => JSON.stringify(value));
  const damage = fc.tuple(
    fc.nat(),
    fc.nat(2),
    fc.constantFrom('', '', ',', '"', '\\', ']', '}', '[', '{', ' '),
  );
  const property = fc.asyncProperty(
    documents,
    damage,
    fc.integer({ min: 1, max: 9 }),
    async (whole, [at, cut, put], size) => {
      const start = 1 + (at % whole.length);
      for (const text of [whole, whole.slice(0, start) + put + whole.slice(start + cut)]) {
        const expected = await Promise.resolve(text)
          .then(JSON.parse)
          .catch(() => 'refused');
        expect(await split(text, size).catch(() => 'refused')).toEqual(expected);
      }
    },
  );
  await fc.assert(property, runs);
});

it('survives exports whose fields hold anything', async () => {
  const key = fc.constantFrom(
    ...'uuid chat_messages sender human content text type parent_message_uuid created_at mapping message author role user parts parent children current_node metadata memory_files project_memories data_files filename __proto__ toString'.split(
      ' ',
    ),
  );
  const value = fc.anything({ key, values: [key, fc.double(), fc.constant(null)], maxDepth: 5, maxKeys: 8 });
  const record = fc.oneof(
    value,
    fc.record({ uuid: key, chat_messages: value }),
    fc.record({ mapping: value }),
    fc.record({ data_files: value }),
    fc.record({ memory_files: value }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(record), (records) => survives(json(records))),
    runs,
  );
});

it('survives damage to any byte of a zip or a backup', async () => {
  const settings = { values: DEFAULT_SETTINGS, changedAt: 0, pauses: [] };
  const tables = { memories: [memory('a', 'I like tea')], tombstones: [], turns: [], examples: [] };
  const files = [
    await zip({ 'conversations.json': [claudeChat(['I keep bees.'])] }),
    new File([...writeBackup(1, settings, tables)], 'a.json'),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(...files), damage, async (file, changes) => {
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    await survives(new File([bytes], file.name));
  });
  await fc.assert(property, runs);
});

const MARKS = [
  '"',
  ',',
  ';',
  '\t',
  '\n',
  ' ',
  '|',
  '-',
  '---\n',
  '**',
  '[',
  ']',
  '\\',
  '1.',
  'a: b\n',
  '- a\n',
  '  a\n',
  'text',
  '记忆',
  "'",
  '<claude-mem>',
  '<!--',
  '```',
];

it('survives lists made of nothing but markup', async () => {
  const lists = fc.array(fc.constantFrom(...MARKS), { size: 'medium' });
  await fc.assert(
    fc.asyncProperty(lists, fc.constantFrom('a.csv', 'a.md'), (marks, name) =>
      survives(new File(marks, name)),
    ),
    runs,
  );
});

// A pattern that takes quadratic time would run into the test's time limit.
it.each(MARKS)('gets through a long run of %j', async (mark) => {
  for (const name of ['a.csv', 'a.md'])
    await survives(new File([`---\n- a${mark.repeat(200_000 / mark.length)}b`], name));
});
