import { describe, expect, test } from 'vitest';
import { unpinnedDelivery } from '../../../src/memory/history';
import { list, start } from '../transfer/importing';
import { claudeChat, json } from '../transfer/samples';

const like = (words) => expect.stringContaining(words);
const budget = (amount) => `Remember that my budget is ${amount}.`;
const FACTS = ['I keep bees.', 'I fly kites.', 'I own a canoe.', 'I play the oboe.'];
const chatOf = (facts, id = 'old') =>
  claudeChat(
    facts.map((fact) => `Remember that ${fact}`),
    '2026-01-01T10:00:00Z',
    id,
  );

describe('undoing an import', () => {
  const files = {
    chats: async (facts) => json([chatOf(facts)]),
    list: async (facts) => list(...facts),
  };

  async function backupOf(facts) {
    const other = await start();
    await other.take(list(...facts));
    return other.backup();
  }

  test.each([...Object.entries(files), ['backup', backupOf]])(
    'of %s keeps what was since edited, said again or held by a later import',
    async (_, fileOf) => {
      const { take, api, accountId, stored, say, texts } = await start();
      const first = await take(await fileOf(FACTS));
      const { id } = (await stored()).find(({ text }) => text.includes('bees'));
      await api.editMemory({ accountId, id, text: 'I keep wasps.' });
      await say('Remember that I fly kites.');
      const second = await take(list('I own a canoe.', 'I grow figs.'));
      await api.undoImport({ accountId, batchId: first.id });
      expect((await texts()).sort()).toEqual([
        'I fly kites.',
        'I grow figs.',
        'I keep wasps.',
        'I own a canoe.',
      ]);
      await api.undoImport({ accountId, batchId: second.id });
      expect((await texts()).sort()).toEqual(['I fly kites.', 'I keep wasps.']);
    },
  );

  test('leaves a message that a later export holds too', async () => {
    const { take, api, accountId, texts } = await start();
    const first = await take(await files.chats(FACTS.slice(0, 1)));
    await take(await files.chats(FACTS.slice(0, 2)));
    await api.undoImport({ accountId, batchId: first.id });
    expect((await texts()).sort()).toEqual(FACTS.slice(0, 2).sort());
  });
});

describe('conflicts', () => {
  test.each([0, 1, 2, 3])('settling a chain, in any way, leaves one value (%i)', async (choices) => {
    const { api, accountId, account, texts } = await start();
    const chain = [];
    for (const text of ['Vim', 'Emacs', 'Nano']) chain.push(await api.addMemory({ accountId, text }));
    const linked = chain.map((memory, row) => ({
      ...memory,
      conflicts: [chain[row - 1], chain[row + 1]].flatMap((other) => other?.id ?? []),
    }));
    await account.mutate((edit) => edit.apply({ put: linked }));
    for (const bit of [1, 2]) {
      const [{ newer, older }] = await api.listConflicts({ accountId, limit: 1 });
      const [keep, other] = choices & bit ? [newer, older] : [older, newer];
      await api.resolveConflict({ accountId, keepId: keep.id, otherId: other.id, keepBoth: false });
    }
    expect(await texts()).toHaveLength(1);
  });
});

describe("Claude's notes", () => {
  const chats = json([claudeChat([budget('450k')], '2026-08-01T10:00:00Z', 'august')]);
  const NOTE = 'The budget is 500k.';
  const dated = (updated_at) =>
    json({ memory_files: [{ path: 'a.md', content: NOTE, updated_at }] }, 'memories.json');

  describe.each([
    ['of February', dated('2026-02-01T10:00:00Z')],
    ['of no date', json({ conversations_memory: NOTE }, 'memories.json')],
  ])('%s', (_, notes) => {
    test.each([
      ['together', [[notes, chats]]],
      ['first', [[notes], [chats]]],
      ['last', [[chats], [notes]]],
    ])("yield to the user's words of August, imported %s", async (_, presses) => {
      const { stage, add, texts } = await start();
      for (const files of presses) {
        for (const file of files) await stage(file);
        await add();
      }
      expect([await texts(), await texts('superseded')]).toEqual([[like('450k')], [NOTE]]);
    });
  });

  test("never replace the user's words, however new", async () => {
    const { take, api, accountId } = await start();
    await take(chats);
    await take(dated('2026-10-01T10:00:00Z'));
    expect(await api.summary({ accountId })).toMatchObject({ active: 2, conflicts: 1 });
  });

  test('go to Claude, and into exports, with no date if they have none', async () => {
    const { take, api, accountId, exported } = await start();
    await take(json({ conversations_memory: NOTE }));
    const { block } = await api.tryPrompt({ accountId, text: 'What is the budget?' });
    expect(block).toContain('500k');
    expect(block + (await exported('csv'))).not.toMatch(/\d{4}-\d\d-\d\d/);
  });
});

describe('restoring onto a used store', () => {
  test.each([0, 1])('leaves the newer value, and one of what both held (%i)', async (row) => {
    const machines = [await start(), await start()];
    for (const [age, machine] of machines.entries()) {
      await machine.say(budget(age ? '500k' : '450k'), {
        chatId: `chat ${age}`,
        at: Date.now() - age * 9999,
      });
      await machine.say('Remember that I keep bees.', { chatId: `chat ${age}` });
      await machine.take(list('I own a canoe.'));
    }
    const { take, texts } = machines[row];
    await take(await machines[1 - row].backup());
    expect((await texts()).sort()).toEqual(['I keep bees.', 'I own a canoe.', like('450k')]);
  });

  test('does not bring back, under another id, what was forgotten here', async () => {
    const [home, work] = [await start(), await start()];
    for (const { take } of [home, work]) await take(json([chatOf(['I keep bees.'])]));
    await home.say('Forget what I said about bees.');
    await home.take(await work.backup());
    expect(await home.texts()).toEqual([]);
  });
});

describe('a new value inside a project', () => {
  const QUESTION = 'What is my budget?';
  async function changedInProject() {
    const running = await start();
    await running.say(budget('500k'), { chatId: 'outside' });
    await running.say(QUESTION, { chatId: 'told', projectId: 'P' });
    await running.say(budget('450k'), { projectId: 'P' });
    return running;
  }

  test('replaces the account-wide one there, and nowhere else', async () => {
    const { ask, say } = await changedInProject();
    expect(await ask(QUESTION, { projectId: 'P' })).toEqual([like('450k')]);
    for (const projectId of ['Q', undefined])
      expect(await ask(QUESTION, { projectId })).toEqual([like('500k')]);
    const notesOf = async () => (await say('ok', { chatId: 'told', projectId: 'P' })).notes;
    expect([await notesOf(), await notesOf()]).toMatchObject([[{ kind: 'correction' }], []]);
  });

  test('gives way again once its chat is forgotten', async () => {
    const { ask, api, accountId } = await changedInProject();
    await api.forgetChat({ accountId, chatId: 'chat' });
    expect(await ask(QUESTION, { projectId: 'P' })).toEqual([like('500k')]);
  });

  test('replaces it everywhere once it is widened', async () => {
    const { api, accountId, stored, texts } = await changedInProject();
    await api.updateMemories({ accountId, ids: [(await stored()).at(-1).id], patch: { widen: true } });
    expect(await texts()).toEqual([like('450k')]);
  });

  test("and the user's move, told outside, reaches into a project", async () => {
    const { say, texts } = await start();
    await say('I live in Paris.', { chatId: 'inside', projectId: 'P' });
    await say('I live in Berlin now.');
    expect(await texts()).toEqual([like('Berlin')]);
  });
});

test.each(['ask', 'relevant'])('unpinning goes back to "%s", for a new value too', async (delivery) => {
  const { say, api, accountId, stored } = await start();
  await say(budget('500k'));
  for (const next of [delivery, 'pinned', 'pinned'])
    await api.updateMemories({ accountId, filter: { state: 'active' }, patch: { delivery: next } });
  expect((await stored()).map(unpinnedDelivery)).toEqual([delivery]);
  await say(budget('450k'));
  expect((await stored()).map((memory) => [memory.delivery, unpinnedDelivery(memory)])).toEqual([
    ['pinned', delivery],
  ]);
});
