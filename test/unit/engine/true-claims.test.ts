import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_TOKEN_BUDGET } from '../../../src/chat/limits';
import { runEngine } from './running';

test.each([
  ['I keep bees on the roof.', 'How are my bees?'],
  ['我在屋顶养蜜蜂。', '我的蜜蜂怎么样？'],
])('a stored budget that is too small is raised to one that fits %j', async (text, draft) => {
  const { api, accountId, ask } = await runEngine();
  onTestFinished(() => api.updateSettings({ tokenBudget: DEFAULT_TOKEN_BUDGET }));
  await api.addMemory({ accountId, text });
  await api.updateSettings({ tokenBudget: 50 });
  expect(await ask(draft)).toEqual([text]);
});

test.each([
  [{ state: 'archived' }, ['bees', 'cello']],
  [{ delivery: 'pinned' }, ['500k', 'cello']],
  [{ state: 'active' }, ['500k']],
])('of three memories, %j changes those of %j', async (patch, words) => {
  const { api, accountId, account, say, stored } = await runEngine();
  const add = async (text) => (await api.addMemory({ accountId, text })).id;
  await say('My budget is 500k.');
  await say('My budget is 450k.');
  const [replaced] = await stored('superseded');
  const ids = [replaced.id, await add('I keep bees.'), await add('I play the cello.')];
  await api.updateMemories({ accountId, ids: [ids[1]], patch: { delivery: 'pinned' } });

  const changed = await api.changedBy({
    accountId,
    token: await api.updateMemories({ accountId, ids, patch }),
  });
  expect(ids.filter((id) => changed.includes(id)).map((id) => account.lookup(id).text)).toEqual(
    words.map((word) => expect.stringContaining(word)),
  );
});

test('adding an earlier value again goes back to it, and only a real replacement is named', async () => {
  const { api, accountId, texts } = await runEngine();
  const add = async (sum) => (await api.addMemory({ accountId, text: `My budget is ${sum}.` })).replacedText;
  expect(await add('500k')).toBeUndefined();
  expect(await add('450k')).toBe('My budget is 500k.');
  expect(await add('450k')).toBeUndefined();
  expect(await add('500k')).toBe('My budget is 450k.');
  expect(await texts()).toEqual(['My budget is 500k.']);
});
