import { expect, test } from 'vitest';
import { contextAfterEdit, takenFromCorrected } from '../../../src/memory/correction';
import { memoryOf } from '../../harness/memory-of';
import { start } from '../transfer/importing';

test.each([
  ['my day rate is 600', '650 not 600', 'my day rate is …'],
  ['I charge £600 for 2 days', '650', 'I charge £… for 2 days'],
  ['I charge £600 for 2 days', '3', 'I charge £600 for … days'],
  ['I live in New York', 'Boston', 'I live in …'],
  ['Priya manages me at Acme', 'Priyanka', '… manages me at Acme'],
  ['standup is on monday mornings', 'tuesday not monday', 'standup is on … mornings'],
  ['我们的报价是58万', '是54万', '我们的报价是…万'],
  ['my day rate is 600', 'my day rate is 650', undefined],
])('"%s", corrected by "%s", leaves the context %j', (old, correction, context) => {
  expect(takenFromCorrected(memoryOf(old), memoryOf(correction)).context).toBe(context);
});

test.each([
  ['600', 'What is your rate?'],
  ['600 not 550', 'my day rate is …'],
])('a correction of "%s" keeps its context', (text, context) => {
  expect(takenFromCorrected(memoryOf(text, { context }), memoryOf('650')).context).toBe(context);
});

test.each([
  ['700', true],
  ['650 plus tax and travel', true],
  ['my day rate is 700', false],
  ['I keep bees on the roof', false],
])('edited to "%s", it keeps its context: %s', (text, keeps) => {
  const memory = memoryOf('650 not 600', { context: 'my day rate is …' });
  expect(contextAfterEdit(memory, text)).toBe(keeps ? memory.context : undefined);
});

test('a correction takes over the subject, section and lock, and keeps them through an edit', async () => {
  const { say, api, accountId, stored, texts } = await start();
  await say('My day rate for our client Acme is 600');
  await api.updateMemories({ accountId, filter: { state: 'active' }, patch: { delivery: 'ask' } });
  await say('sorry 650 not 600');
  const kept = {
    context: 'My day rate for our client Acme is …',
    subject: 'Acme',
    section: 'work',
    delivery: 'ask',
  };
  expect(await stored()).toMatchObject([{ text: '650 not 600', ...kept }]);
  expect(await texts('superseded')).toHaveLength(1);
  await api.updateMemories({ accountId, filter: { state: 'active' }, patch: { text: '700' } });
  expect(await stored()).toMatchObject([{ text: '700', ...kept }]);
});

test.each([
  ['csv', 'memories.csv'],
  ['markdown', 'memories.md'],
])('one answer to two questions keeps both through our %s', async (format, name) => {
  const questions = ['=Which [migration](tool)?', 'Which query builder?'];
  const { say, exported } = await start();
  for (const previousReply of questions) await say('knex', { previousReply, chatId: previousReply });
  const { take, stored } = await start();
  await take(new File([await exported(format)], name));
  expect((await stored()).map(({ text, context }) => [text, context]).sort()).toEqual(
    questions.map((question) => ['knex', question]),
  );
});
