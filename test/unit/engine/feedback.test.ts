import { expect, test } from 'vitest';
import { recountMarks, strictnessOf } from '../../../src/engine/marks';
import { runEngine } from './running';

async function withMemory() {
  const running = await runEngine();
  await running.say('Remember that I keep bees.');
  const [{ id }] = await running.stored();
  return { ...running, id };
}

test('adding memories by hand lowers the threshold for sending, and dropping them raises it', async () => {
  const [adder, dropper] = [await withMemory(), await withMemory()];
  expect(await strictnessOf(adder.account)).toBe(0);

  await adder.say('Plan my May', { chatId: 'next', added: [adder.id] });
  await dropper.say('What do bees eat?', { chatId: 'next', dropped: [dropper.id] });

  expect(await strictnessOf(adder.account)).toBeLessThan(0);
  const strictness = await strictnessOf(dropper.account);
  expect(strictness).toBeGreaterThan(0);
  await recountMarks(dropper.account);
  expect(await strictnessOf(dropper.account)).toBe(strictness);
});

test('letting an ask-first memory go says nothing of the threshold', async () => {
  const { api, account, accountId, say, id } = await withMemory();
  await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'ask' } });

  const { notes } = await say('What do bees eat?', { chatId: 'next', added: [id] });

  expect(notes).toMatchObject([{ memoryId: id, isAskFirst: true }]);
  expect(await strictnessOf(account)).toBe(0);
});
