import { afterEach, expect, test, vi } from 'vitest';
import { MAX_USES } from '../../../src/memory/history';
import { memoryOf } from '../../harness/memory-of';
import { runEngine } from './running';

const like = (words) => expect.stringContaining(words);
const budget = (amount) => `My marketing budget is ${amount}.`;
const QUESTION = 'What is my marketing budget?';
const DAY = 86_400_000;

afterEach(() => vi.useRealTimers());

test('a change made after the clock was set back still supersedes', async () => {
  const { say, texts } = await runEngine();
  await say(budget('500k'));
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - DAY, shouldAdvanceTime: true });
  await say(budget('450k'));
  expect(await texts()).toEqual([like('450k')]);
});

test('an old chat of unknown date replaces nothing without review', async () => {
  const { say, api, accountId, texts } = await runEngine();
  await say(budget('450k'));
  await api.rememberChat({ accountId, chatId: 'old', turns: [{ turn: 1, text: budget('500k') }] });
  expect(await texts()).toEqual([like('450k')]);
  expect(await texts('pending')).toEqual([like('500k')]);
});

test('an old chat of unknown date does not bring back what was forgotten', async () => {
  const { say, api, accountId, texts } = await runEngine();
  await say(budget('450k'));
  await say('Forget what I said about the marketing budget.');
  await api.rememberChat({ accountId, chatId: 'old', turns: [{ turn: 1, text: budget('450k') }] });
  expect(await texts()).toEqual([]);
});

test("a chat's unseen turns keep their order, among themselves and with those that were seen", async () => {
  const { say, api, accountId, texts } = await runEngine();
  await say(budget('400k'), { turn: 3, at: Date.now() - DAY });
  const turns = ['500k', '450k', '400k'].map((amount, row) => ({ turn: row + 1, text: budget(amount) }));
  await api.rememberChat({ accountId, chatId: 'chat', turns });
  expect(await texts()).toEqual([like('400k')]);
  expect(await texts('superseded')).toEqual([like('500k'), like('450k')]);
});

test('what an edited turn saves can be undone', async () => {
  const { say, api, accountId, receipts, texts } = await runEngine();
  await say(budget('500k'));
  await say(budget('45k'));
  await say(budget('450k'), { turn: 2, editOf: budget('45k') });
  expect(receipts.at(-1)).toMatchObject({ memory: { text: like('450k') }, previous: { text: like('500k') } });
  await api.undo({ accountId, token: receipts.at(-1).undo });
  expect(await texts()).toEqual([like('500k')]);
});

test('an edited turn keeps "ask first" on its new value, and the memory of what it still says', async () => {
  const { say, api, accountId, stored, receipts } = await runEngine();
  const message = (amount) => `My editor is Vim. ${budget(amount)}`;
  await say(message('45k'));
  const find = async (words) => (await stored()).find(({ text }) => text.includes(words));
  const { id } = await find('Vim');
  await api.updateMemories({ accountId, ids: [(await find('45k')).id], patch: { delivery: 'ask' } });
  await say(message('450k'), { turn: 1, editOf: message('45k') });
  expect(await find('Vim')).toMatchObject({ id });
  expect(await find('450k')).toMatchObject({ delivery: 'ask', replaces: [] });
  expect(receipts.map(({ kind }) => kind)).not.toContain('restated');
});

test('editing a message that was sent twice leaves what the first one said', async () => {
  const { say, texts } = await runEngine();
  await say(budget('500k'));
  await say(budget('500k'));
  await say('Hello again.', { turn: 2, editOf: budget('500k') });
  expect(await texts()).toEqual([like('500k')]);
});

test('the block of an edit does not pass on, as a correction, the words being edited away', async () => {
  const { say } = await runEngine();
  await say(budget('500k'), { chatId: 'other' });
  expect((await say(QUESTION)).notes).toHaveLength(1);
  await say(budget('45k'));
  expect((await say('Thanks.', { turn: 2, editOf: budget('45k') })).notes).toEqual([]);
});

test('a second change corrects the first correction', async () => {
  const { say } = await runEngine();
  await say(budget('500k'), { chatId: 'other' });
  await say(QUESTION);
  await say(budget('450k'), { chatId: 'other' });
  expect((await say('ok')).notes).toMatchObject([{ noteId: 'm2', line: like('m1') }]);
  await say(budget('400k'), { chatId: 'other' });
  expect((await say('ok')).notes).toMatchObject([{ noteId: 'm3', line: like('m2') }]);
});

test('a correction, or a pinned memory, that is longer than the budget goes shortened', async () => {
  const { say, api, accountId } = await runEngine();
  const long = 'The house style asks for short sentences and plain words. '.repeat(40);
  const { id } = await api.addMemory({ accountId, text: long });
  await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'pinned' } });
  expect((await say('ok')).notes).toMatchObject([{ kind: 'standing' }]);
  await api.editMemory({ accountId, id, text: long.replaceAll('short', 'long') });
  expect((await say('ok')).notes).toMatchObject([{ kind: 'correction' }]);
});

test('an old value that the user drops is not quoted by its successor', async () => {
  const { say, stored } = await runEngine();
  await say(budget('500k'), { chatId: 'other' });
  await say(budget('450k'), { chatId: 'other' });
  const { notes } = await say(QUESTION, { dropped: [(await stored('superseded'))[0].id] });
  expect(notes).toMatchObject([{ line: expect.not.stringContaining('500k') }]);
});

test('undoing a pin keeps the example that an earlier edit made, and undoing the edit erases it', async () => {
  const { say, api, accountId, stored } = await runEngine();
  await say(budget('500k'));
  const ids = [(await stored())[0].id];
  const edited = await api.updateMemories({ accountId, ids, patch: { text: budget('550k') } });
  const pinned = await api.updateMemories({ accountId, ids, patch: { delivery: 'pinned' } });
  await api.undo({ accountId, token: pinned });
  expect(await api.listExamples({ accountId })).toHaveLength(1);
  await api.undo({ accountId, token: edited });
  expect(await api.listExamples({ accountId })).toEqual([]);
});

test('a value given after a deletion still stands once that is undone, and is sent as the old one was', async () => {
  const { say, api, accountId, stored } = await runEngine();
  await say(budget('500k'));
  const ids = [(await stored())[0].id];
  await api.updateMemories({ accountId, ids, patch: { delivery: 'ask' } });
  const token = await api.deleteMemories({ accountId, ids });
  await say(budget('450k'));
  await api.undo({ accountId, token });
  expect(await stored()).toMatchObject([{ text: like('450k'), replaces: ids, delivery: 'ask' }]);
});

test('a value given after a request to forget still stands once that is undone', async () => {
  const { say, api, accountId, receipts, texts } = await runEngine();
  await say(budget('500k'));
  await say('Forget what I said about the budget.');
  const token = receipts.at(-1).undo;
  await say(budget('450k'));
  await api.undo({ accountId, token });
  expect([await texts(), await texts('superseded')]).toEqual([[like('450k')], [like('500k')]]);
});

test('a value accepted from the inbox after a deletion still stands once that is undone', async () => {
  const { say, api, accountId, stored, texts } = await runEngine();
  await say(budget('500k'));
  await say(budget('450k'), { unattested: true });
  const token = await api.deleteMemories({ accountId, filter: { state: 'active' } });
  const ids = [(await stored('pending'))[0].id];
  await api.updateMemories({ accountId, ids, patch: { state: 'active' } });
  await api.undo({ accountId, token });
  expect(await texts()).toEqual([like('450k')]);
});

test('a value given after a deletion stands once that is undone, though they share no word', async () => {
  const { api, accountId, texts } = await runEngine();
  const { id } = await api.addMemory({ accountId, text: 'I live in Berlin.' });
  const token = await api.deleteMemories({ accountId, ids: [id] });
  await api.addMemory({ accountId, text: 'I moved to Lisbon.' });
  await api.undo({ accountId, token });
  expect([await texts(), await texts('superseded')]).toEqual([[like('Lisbon')], [like('Berlin')]]);
});

test.each([
  ['said', '500k', ['450k']],
  ['accepted', '450k', []],
  ['edited', '450k', []],
])('an edited memory that comes back meets a value %s meanwhile: %s stands', async (how, stands, waiting) => {
  const { say, api, accountId, stored, texts } = await runEngine();
  const update = (state, patch) => api.updateMemories({ accountId, filter: { state }, patch });
  await say(budget('50k'));
  await update('active', { text: budget('500k') });
  const token = await api.deleteMemories({ accountId, ids: [(await stored())[0].id] });
  await say(budget(how === 'edited' ? '45k' : '450k'), { unattested: how === 'accepted' });
  if (how === 'accepted') await update('pending', { state: 'active' });
  if (how === 'edited') await update('active', { text: budget('450k') });
  await api.undo({ accountId, token });
  expect([await texts(), await texts('pending')]).toEqual([[like(stands)], waiting.map(like)]);
});

test('words said again after a deletion are one memory once that is undone', async () => {
  const { say, api, accountId, stored } = await runEngine();
  await say(budget('500k'));
  const [{ id }] = await stored();
  await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'ask' } });
  const token = await api.deleteMemories({ accountId, ids: [id] });
  await say(budget('500k'), { chatId: 'other' });
  await api.undo({ accountId, token });
  const sources = [{ chatId: 'chat' }, { chatId: 'other' }];
  expect(await stored()).toMatchObject([{ id, delivery: 'ask', sources }]);
});

test('a send pushes out only the oldest uses, and an undo keeps it', async () => {
  const { say, api, account, accountId, stored } = await runEngine();
  await say(budget('500k'), { chatId: 'other' });
  const [memory] = await stored();
  const others = [
    { kind: 'edited', at: 1, before: budget('50k') },
    { kind: 'dropped', at: 2 },
  ];
  const uses = Array.from({ length: MAX_USES + 20 }, (_, at) => ({
    kind: 'used',
    at: Date.now() - DAY + at,
  }));
  await account.mutate((edit) => edit.apply({ put: [{ ...memory, events: [...others, ...uses] }] }));
  const token = await api.updateMemories({ accountId, ids: [memory.id], patch: { delivery: 'pinned' } });
  expect((await stored())[0].events).toEqual([...others, ...uses]);

  await say('ok');
  const events = [...others, ...uses.slice(21), expect.objectContaining({ kind: 'used', chatId: 'chat' })];
  expect((await stored())[0].events).toEqual(events);
  await api.undo({ accountId, token });
  expect(await stored()).toMatchObject([{ delivery: 'relevant', events }]);
});

test('a store that failed to load once is read again', async () => {
  const { engine, api } = await runEngine();
  const account = await engine.account(crypto.randomUUID());
  vi.spyOn(account.db.tombstones, 'toArray').mockRejectedValueOnce(new Error('disk fault'));
  await expect(account.vectorsLoaded()).rejects.toThrow('disk fault');
  await account.vectorsLoaded();
  expect(await api.addMemory({ accountId: account.id, text: 'I use Vim' })).toMatchObject({
    state: 'active',
  });
});

test('after a large undo, a value given meanwhile stands though only its meaning is near', async () => {
  const { engine, account, api, accountId, texts } = await runEngine();
  const vectorOf = (text) => Float32Array.from({ length: 384 }, (_, at) => +(at === +/shelf/.test(text)));
  const models = { embed: async (_space, all) => all.map(vectorOf) };
  Object.assign(engine.host, { status: 'ready', background: models, urgent: models });
  const shelves = Array.from({ length: 40 }, (_, n) => `I own shelf ${n}.`);
  const put = [...shelves, 'I live in Berlin.'].map((text) => memoryOf(text));
  await account.mutate((edit) => edit.apply({ put }));
  const token = await api.deleteMemories({ accountId, filter: { state: 'active' } });
  await api.addMemory({ accountId, text: 'I moved to Lisbon.' });
  await api.undo({ accountId, token });
  await expect.poll(() => texts('superseded'), { timeout: 9000 }).toEqual(['I live in Berlin.']);
  expect(await texts()).toHaveLength(41);
});
