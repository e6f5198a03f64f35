import { expect, test } from 'vitest';
import { runEngine } from './running';

const like = (words) => expect.stringContaining(words);
const QUOTE = 'Remember that the quote is 80k.';
const FORGET = 'Forget what I said about the quote.';
const TODO = 'Remember that I need to send the Acme contract by Friday.';
const REPORT = "I've sent the Acme contract.";

const rememberChat = ({ api, accountId }, said) =>
  api.rememberChat({ accountId, chatId: 'chat', turns: said.map((text, row) => ({ turn: row + 1, text })) });

test('remembering a chat leaves out what it asked to forget', async () => {
  const running = await runEngine();
  const { items } = await rememberChat(running, [QUOTE, FORGET, 'Remember that I keep bees.']);
  expect(await running.texts()).toEqual([like('bees')]);
  expect(items).toMatchObject([{ memory: { text: like('bees') } }]);
});

test('its old request to forget does not reach what is stored already', async () => {
  const running = await runEngine();
  await running.say(QUOTE, { chatId: 'other' });
  await rememberChat(running, [FORGET]);
  expect(await running.texts()).toEqual([like('80k')]);
});

test('it closes a to-do that the chat reports done, and keeps no report, however often it is asked', async () => {
  const running = await runEngine();
  for (const _ of [1, 2]) {
    await rememberChat(running, [TODO, REPORT]);
    expect([await running.texts(), await running.texts('done')]).toEqual([[], [like('send the Acme')]]);
  }
});

test('it keeps a report that closes nothing', async () => {
  const running = await runEngine();
  await rememberChat(running, [REPORT]);
  expect(await running.texts()).toEqual([REPORT]);
});

test('it keeps a later report that is not about the closed to-do', async () => {
  const running = await runEngine();
  await rememberChat(running, [TODO, REPORT, "I've finished my PhD in chemistry."]);
  expect(await running.texts()).toEqual([like('PhD')]);
});

test("it keeps no report that closed another chat's to-do when it was first seen", async () => {
  const running = await runEngine();
  await running.say(TODO, { chatId: 'other' });
  await running.say(REPORT);
  await rememberChat(running, [REPORT]);
  expect(await running.texts()).toEqual([]);
});
