import { expect, test } from 'vitest';
import { latestExamples } from '../../../src/engine/claude/brief';
import { runEngine } from './running';

const like = (words) => expect.stringContaining(words);
const FORGET = 'Forget what I said about the quote.';

/** Acme's quote and then Globex's, each in the chat given. */
async function twoQuotes(acmeChat, globexChat) {
  const running = await runEngine();
  await running.say('Remember that the quote for our client Acme is 80k.', { chatId: acmeChat });
  await running.say('Remember that the quote for our client Globex is 30k.', { chatId: globexChat });
  expect(await running.stored()).toMatchObject([{ subject: 'Acme' }, { subject: 'Globex' }]);
  return running;
}

test("of two clients' quotes in a chat, it means the one under discussion", async () => {
  const { say, texts } = await twoQuotes('chat', 'chat');
  await say(FORGET);
  expect(await texts('withdrawn')).toEqual([like('Globex')]);
});

test("in a chat about a third client, it takes neither's quote", async () => {
  const { say, texts } = await twoQuotes('a', 'b');
  await say('Remember that our client Initech pays late.');
  await say(FORGET);
  expect(await texts('withdrawn')).toEqual([]);
});

test('where nothing tells whose quote is meant, it takes none until one is named', async () => {
  const { say, texts } = await twoQuotes('a', 'b');
  await say(FORGET);
  expect(await texts('withdrawn')).toEqual([]);
  await say('Forget what I said about the Globex quote.');
  expect(await texts('withdrawn')).toEqual([like('Globex')]);
});

test('a pasted request forgets nothing, and the block claims nothing else', async () => {
  const { say, texts } = await runEngine();
  await say('Remember that the quote is 80k.');
  const kindsOf = async (more) => (await say(FORGET, more)).notes.map(({ kind }) => kind);
  expect(await kindsOf({ pasted: [[0, FORGET.length]] })).not.toContain('withdrawal');
  expect(await texts('withdrawn')).toEqual([]);
  expect(await kindsOf({})).toContain('withdrawal');
});

test('it reaches what waits for review, which a handoff would carry on', async () => {
  const { say, api, account, accountId, stored, texts } = await runEngine();
  await say('Remember that the quote is 80k.');
  const [memory] = await stored();
  await account.mutate((edit) => edit.apply({ put: [{ ...memory, state: 'pending', review: 'unsure' }] }));
  await say(FORGET);
  expect(await api.draftHandoff({ accountId, chatId: 'chat' })).toBe('');
  expect(await texts('pending')).toEqual([]);
});

test('the earlier values of what was forgotten no longer answer questions about the past', async () => {
  const { say, ask } = await runEngine();
  await say('My marketing budget is 500k.');
  await say('My marketing budget is 450k.');
  const question = 'What was my marketing budget originally?';
  expect(await ask(question)).toContainEqual(like('500k'));
  await say('Forget what I said about the marketing budget.');
  expect(await ask(question)).toEqual([]);
});

test("an edit is no example for the API once forgotten, nor outside its memory's project", async () => {
  const { say, api, account, accountId, stored } = await runEngine();
  await say('Remember that the quote is 80k.', { projectId: 'P' });
  await api.editMemory({ accountId, id: (await stored())[0].id, text: 'The quote is 85k' });
  expect(await latestExamples(account, 'P')).toHaveLength(1);
  expect(await latestExamples(account, 'Q')).toEqual([]);
  await say(FORGET, { projectId: 'P' });
  expect(await latestExamples(account, 'P')).toEqual([]);
});

test('a replaced value that is forgotten is no longer quoted by its successor, until that is undone', async () => {
  const { say, api, accountId, receipts } = await runEngine();
  await say('My marketing budget is 500k.');
  await say('My marketing budget is 450k.');
  const block = async () =>
    (await api.tryPrompt({ accountId, text: 'What was my marketing budget originally?' })).block;
  expect(await block()).toMatch(/450k.*500k/);
  await say('Forget what I said about the 500k.');
  expect(await block()).toContain('450k');
  expect(await block()).not.toContain('500k');
  await api.undo({ accountId, token: receipts.at(-1).undo });
  expect(await block()).toMatch(/450k.*500k/);
});

test("deleting the last memory about a subject clears it from its chat's turns", async () => {
  const { say, api, accountId, stored, dump } = await runEngine();
  await say('Remember that our client Initech pays late.');
  await api.deleteMemories({ accountId, ids: [(await stored())[0].id] });
  expect(await dump()).not.toContain('Initech');
});
