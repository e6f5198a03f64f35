import { describe, expect, test, vi } from 'vitest';
import { blockOf } from '../../../src/chat/preview';
import { passagesOf } from '../../../src/past/chat';
import { start } from '../transfer/importing';
import { claudeChat, claudeMessage, json, read } from '../transfer/samples';

const CAUSE = 'The planner ignored the index because of a cast.';
const SLOW = ['Why is the invoice query slow?', CAUSE];
const OSLO = 'I live in Oslo.';

async function open(build = {}) {
  const running = await start(undefined, build);
  const { api, account, accountId } = running;
  await api.updateSettings({ keepChats: true });
  /** Shows a chat as a page does: the user's message, the reply, and so on. */
  const show = (chatId: string, texts: string[], more = {}) => {
    const messages = texts.map((text, row) => ({
      text,
      turn: Math.floor(row / 2) + 1,
      speaker: row % 2 ? 'claude' : 'user',
    }));
    return api.keepChat({ accountId, chatId, title: 'Notes', messages, ...more });
  };
  const passages = async (chatId: string) =>
    passagesOf((await account.archive.read(chatId)) ?? { messages: [] });
  return {
    ...running,
    show,
    passages,
    kept: async (chatId: string) => (await passages(chatId)).map(({ text }) => text),
    checked: (chatId: string) =>
      vi.waitUntil(async () => (await passages(chatId)).every(({ isChecked }) => isChecked), 9000),
    inLibrary: async (query: string) =>
      (await api.searchChats({ accountId, query, limit: 9 })).map(({ text }) => text),
    inPage: (query: string, place = {}) => api.findPassages({ accountId, query, ...place }),
    rows: async () => (await account.db.chats.count()) + (await account.db.chatEntries.count()),
  };
}

const exportOf = (uuid: string, [say, reply] = SLOW) =>
  json([
    {
      ...claudeChat([], undefined, uuid),
      chat_messages: [claudeMessage('human', say), claudeMessage('assistant', reply)],
    },
  ]);

describe('keeping', () => {
  test('keeps nothing until it is turned on, and erases every account when it is turned off', async () => {
    const { api, accountId, show, rows, inLibrary, take } = await open();
    await show('a', SLOW);
    expect(await inLibrary('planner')).toContain(CAUSE);
    await api.enter({ accountId: 'other' });
    await api.keepChat({
      accountId: 'other',
      chatId: 'b',
      messages: [{ turn: 1, speaker: 'user', text: 'Bees' }],
    });
    expect(await inLibrary('bees')).toEqual([]);

    await api.updateSettings({ keepChats: false });
    await show('a', SLOW);
    await take(exportOf('c'));
    expect(await rows()).toBe(0);
    expect(await api.pastChatsStatus({ accountId: 'other' })).toMatchObject({ chats: 0 });
    await api.updateSettings({ keepChats: true });
    expect(await api.searchChats({ accountId, query: 'planner', limit: 9 })).toEqual([]);
  });

  test('leaves out our blocks, masks secrets with their repeats, and writes no word to the disk', async () => {
    const { show, kept, checked, dump, inLibrary } = await open();
    const key = `sk-ant-api03-${'aB3x'.repeat(22)}`;
    const said = `<claude-mem>\n[m1 context] I keep bees (2026-01-01)\n</claude-mem>\n\nUse ${key} here. The safe opens with zebra`;
    await show('a', [said]);
    await checked('a');
    await show('a', [said, 'Zebra is a weak choice.']);
    expect(await kept('a')).toEqual(['Use ███ here. The safe opens with ███', '███ is a weak choice.']);
    expect(await inLibrary('zebra')).toEqual([]);
    expect(await dump()).not.toMatch(/weak choice|Notes/);
  });

  test('a secret that is known by its shape is masked where a reply repeats it bare', async () => {
    const { show, kept } = await open();
    await show('a', ['Is postgres://ana:tangerine7@db/shop right?', 'Yes, but tangerine7 is weak.']);
    expect((await kept('a'))[1]).toBe('Yes, but ███ is weak.');
  });

  test('without the model, the library finds a passage and the page is given none', async () => {
    const { api, accountId, show, inLibrary, inPage, passages, engine } = await open({ hasJudge: false });
    await show('a', SLOW);
    await vi.waitUntil(() => engine.idleWork.running.size === 0);
    expect(await inLibrary('planner')).toContain(CAUSE);
    expect(await inPage('planner')).toEqual([]);
    const added = (await passages('a')).map(({ id }) => id);
    expect((await api.preview({ accountId, text: 'Hi', turn: 1, added, dropped: [] })).notes).toEqual([]);
  });

  test('an edit takes its turn and the later ones away', async () => {
    const { show, say, kept } = await open();
    await show('chat', ['One', 'Reply one', 'Two', 'Reply two', 'Three', 'Reply three']);
    await say('Deux', { turn: 2, editOf: 'Two' });
    await show('chat', ['One', 'Reply one', 'Deux']);
    expect(await kept('chat')).toEqual(['One', 'Reply one', 'Deux']);
  });
});

test('a passage is offered only to a draft that asks about an earlier chat, and once in a chat', async () => {
  const { api, accountId, show, checked, say } = await open();
  await show('a', SLOW);
  await checked('a');
  const offers = (text: string) => api.offerPassages({ accountId, chatId: 'chat', text });
  const draft = 'what did you say last time about the invoice query?';
  expect(await offers('Write an invoice query')).toEqual([]);
  const offered = await offers(draft);
  expect(offered.map(({ text }) => text)).toEqual(SLOW);
  await say(draft, { added: [offered[1].id] });
  expect(await offers(draft)).toEqual([offered[0]]);
});

describe('boundaries', () => {
  test("a project's chat is found and sent only inside it, and never in itself", async () => {
    const { api, accountId, show, checked, inPage } = await open();
    await show('a', SLOW, { projectId: 'P' });
    await checked('a');
    const [{ id }] = await inPage('planner', { projectId: 'P' });
    const blockIn = async (projectId?: string) =>
      blockOf(await api.preview({ accountId, projectId, text: 'Hi', turn: 1, added: [id], dropped: [] }));
    expect(await blockIn('P')).toContain(`[m1 excerpt of a past chat, Notes] "${CAUSE}" (Claude's words)`);
    for (const place of [{}, { projectId: 'Q' }]) {
      expect([await inPage('planner', place), await blockIn(place.projectId)]).toEqual([[], '']);
    }
    expect(await inPage('planner', { projectId: 'P', chatId: 'a' })).toEqual([]);
  });

  test('what was said during a pause is not kept, then or later, from the page or from an export', async () => {
    const { api, say, show, kept, take, checked, inPage } = await open();
    await show('old', SLOW);
    await checked('old');
    const pause = { scope: 'chat', id: 'chat' };
    await api.setPause(pause);
    await say('A private matter');
    await show('chat', ['A private matter', 'Go on']);
    expect([await kept('chat'), await inPage('planner', { chatId: 'chat' })]).toEqual([[], []]);
    await api.liftPause(pause);
    await show('chat', ['A private matter', 'Go on', 'The weather', 'Sunny']);
    await take(exportOf('chat', ['A private matter', 'Go on']));
    expect(await kept('chat')).toEqual(['The weather', 'Sunny']);
  });

  test('an imported chat takes the project in which we saw it', async () => {
    const { say, take, passages } = await open();
    await say(SLOW[0], { projectId: 'P' });
    await take(exportOf('chat'));
    expect(await passages('chat')).toMatchObject([{ projectId: 'P' }, { projectId: 'P' }]);
  });

  test('a forgotten chat stays out, unless that is undone', async () => {
    const { api, accountId, show, rows, take, kept, inLibrary } = await open();
    await show('a', SLOW);
    await inLibrary('planner');
    const { undo, wasKept } = await api.forgetChat({ accountId, chatId: 'a' });
    await show('a', SLOW);
    await take(exportOf('a'));
    expect([wasKept, await rows(), await inLibrary('planner')]).toEqual([true, 0, []]);
    await api.undo({ accountId, token: undo });
    await show('a', SLOW);
    expect(await kept('a')).toEqual(SLOW);
  });

  test('the title goes with a first message that was sent in a pause', async () => {
    const { api, say, show, passages } = await open();
    await api.setPause({ scope: 'chat', id: 'chat' });
    await say('A private matter');
    await api.liftPause({ scope: 'chat', id: 'chat' });
    await show('chat', ['A private matter', 'Go on', 'The weather']);
    expect(await passages('chat')).toMatchObject([{ text: 'The weather', title: 'The weather' }]);
  });
});

describe('what the user does not want remembered', () => {
  const PRIVATE = ['Off the record, who hears appeals?', 'A tribunal.'];

  test('stays out with its reply and title, though it was never seen being sent', async () => {
    const { show, passages, checked } = await open();
    await show('a', [...PRIVATE, ...SLOW]);
    await checked('a');
    await show('a', [...PRIVATE, ...SLOW]);
    expect(await passages('a')).toMatchObject(SLOW.map((text) => ({ text, title: SLOW[0] })));
  });

  test('takes its reply with it, though the page shows only that', async () => {
    const { say, show, rows } = await open();
    await say(PRIVATE[0]);
    await show('chat', ['', PRIVATE[1]]);
    expect(await rows()).toBe(0);
  });

  test('a request to forget goes, with what it names in its chat, even if that was no memory', async () => {
    const { show, kept, checked } = await open();
    await show('a', [
      'Is a divorce costly?',
      'Often.',
      ...SLOW,
      'Forget what I said about the divorce',
      'Done.',
    ]);
    await checked('a');
    expect(await kept('a')).toEqual(SLOW);
  });

  test("a forgotten memory's exchange goes, and its words where it was sent, then and later", async () => {
    const { say, show, kept, inLibrary } = await open();
    await say(OSLO);
    await say('Any ideas for Oslo?', { chatId: 'sent' });
    async function showBoth() {
      await show('chat', [OSLO, 'Oslo is lovely.']);
      await show('sent', ['Any ideas for Oslo?', 'Your note says I live in Oslo, so ski.']);
    }
    const left = async () => [await inLibrary('lovely'), (await kept('sent'))[1]];
    await showBoth();
    await say('Forget what I said about Oslo', { chatId: 'later' });
    expect(await left()).toEqual([[], 'Your note says …, so ski.']);
    await showBoth();
    expect(await left()).toEqual([[], 'Your note says …, so ski.']);
  });
});

describe('deleting a memory', () => {
  const SAID = `${OSLO} Where can one swim?`;
  const CHAT = [SAID, 'You wrote “I live in Oslo”, so try the fjord.'];
  const CLEARED = ['… Where can one swim?', 'You wrote “…”, so try the fjord.'];

  async function withMemory() {
    const running = await open();
    await running.say(SAID);
    const [{ id }] = await running.stored();
    return {
      ...running,
      erase: () => running.api.deleteMemories({ accountId: running.accountId, ids: [id] }),
    };
  }

  test('erases its words and their repeats for good, and a click on the old passage sends nothing', async () => {
    const { api, accountId, show, kept, erase, inLibrary, passages } = await withMemory();
    await show('chat', CHAT);
    const added = (await passages('chat')).map(({ id }) => id);
    expect(await inLibrary('Oslo')).toHaveLength(2);
    await erase();
    expect([await kept('chat'), await inLibrary('Oslo')]).toEqual([CLEARED, []]);
    await show('chat', [SAID, `${CHAT[1]} Retried.`]);
    expect(await kept('chat')).toEqual([CLEARED[0], `${CLEARED[1]} Retried.`]);
    expect((await api.preview({ accountId, text: 'Hi', turn: 1, added, dropped: [] })).notes).toEqual([]);
  });

  test('keeps its words out of a chat that is first kept afterwards, title and all', async () => {
    const { show, passages, erase } = await withMemory();
    await erase();
    await show('chat', CHAT, { title: SAID.slice(0, 12) });
    expect(await passages('chat')).toMatchObject(CLEARED.map((text) => ({ text, title: CLEARED[0] })));
  });

  test('erases it from a reply in a chat that it was sent to', async () => {
    const { api, accountId, say, show, kept, erase, stored } = await withMemory();
    await api.updateMemories({ accountId, ids: [(await stored())[0].id], patch: { delivery: 'pinned' } });
    await say('Any ideas?', { chatId: 'later' });
    await show('later', ['Any ideas?', 'Your note says I live in Oslo, so ski.']);
    await erase();
    expect(await kept('later')).toEqual(['Any ideas?', 'Your note says …, so ski.']);
  });
});

describe('imports and backups', () => {
  test('an export is searchable once read, and goes with its file or its import, unless opened since', async () => {
    const { api, accountId, stage, take, show, inLibrary, rows, kept } = await open();
    const { files } = await stage(exportOf('a'));
    expect([files[0].tally.keptChats, (await inLibrary('planner'))[0]]).toEqual([1, CAUSE]);
    await api.discardImport({ accountId, fileId: files[0].id });
    expect([await rows(), await inLibrary('planner')]).toEqual([0, []]);

    const batches = [await take(exportOf('a')), await take(exportOf('b'))];
    await show('b', SLOW);
    for (const { id } of batches) await api.undoImport({ accountId, batchId: id });
    expect([await kept('a'), await kept('b')]).toEqual([[], SLOW]);
  });

  test("ChatGPT's replies are read without what it said to tools", async () => {
    const node = (parent, role, text, recipient = 'all') => ({
      parent,
      message: { author: { role }, recipient, content: { parts: [text] } },
    });
    const mapping = {
      a: node(null, 'user', 'Sum it'),
      b: node('a', 'assistant', 'print(4)', 'python'),
      c: node('b', 'tool', '4'),
      d: node('c', 'assistant', 'It is four.'),
    };
    const { items } = await read(
      json([{ id: 'x', title: 'Sums', mapping, current_node: 'd' }]),
      undefined,
      true,
    );
    expect(items[0].rest).toMatchObject({ title: 'Sums', replies: [{ turn: 1, text: 'It is four.' }] });
  });

  test('a backup holds chats only if ticked, and never turns their keeping on', async () => {
    const first = await open();
    await first.show('a', SLOW, { projectId: 'P' });
    expect(await first.exported()).not.toContain('planner');
    const backup = new File([await first.exported('backup', true)], 'backup.json');

    const { api, stage, add, take, passages, rows } = await open();
    await api.updateSettings({ keepChats: false });
    expect((await stage(backup)).files[0].tally).toMatchObject({ chatsNotKept: 1 });
    await add();
    expect([await rows(), (await api.overview()).settings.keepChats]).toEqual([0, false]);
    await api.updateSettings({ keepChats: true });
    await take(backup);
    expect(await passages('a')).toMatchObject(SLOW.map((text) => ({ text, title: 'Notes', projectId: 'P' })));
  });
});
