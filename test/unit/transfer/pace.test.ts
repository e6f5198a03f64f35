import { expect, test, vi } from 'vitest';
import { list, start } from './importing';
import { claudeChat, json, read } from './samples';

const shelves = (count) => Array.from({ length: count }, (_, n) => `I own shelf ${n}.`);
const sizes = (spy) => spy.mock.calls.map(([items]) => items.length);

test("a list's new lines are read in batches, and its known ones not at all", async () => {
  const { api, accountId, account, take } = await start();
  await take(list(...shelves(10)));
  const reading = vi.spyOn(account.judge, 'read');
  const file = { accountId, fileId: 'file' };
  await api.openImport({ ...file, name: 'list.txt', viaApi: false });
  const [batch] = (await read(list(...shelves(60)))).batches;
  expect(await api.stageImport({ ...file, ...batch, from: 0 })).toEqual(shelves(60).slice(10));
  expect(sizes(reading)).toEqual([24, 24, 2]);
});

test('each line of a long list meets all its neighbours, in large calls', async () => {
  const { api, accountId, account, take } = await start();
  for (const text of ['The shelf is red.', 'The boathouse repair is late.', 'My budget is 500.'])
    await api.addMemory({ accountId, text });
  const comparing = vi.spyOn(account.judge, 'compare');
  await take(list(...shelves(600), 'The boathouse repair budget is 450.'));
  expect(await api.summary({ accountId })).toMatchObject({ conflicts: 1 });
  expect(comparing.mock.calls.length).toBeLessThan(20);
});

test('chats are read newest first', async () => {
  const chats = [3, 9, 1].map((month) =>
    claudeChat([`Month ${month}`], `2026-0${month}-01T10:00:00Z`, `c${month}`),
  );
  expect((await read(json(chats))).texts).toEqual(['Month 9', 'Month 3', 'Month 1']);
});

test('a file that was half read in another order starts from the top', async () => {
  const { api, accountId, account } = await start();
  const file = { name: 'chats.json', viaApi: false };
  await account.imports.putFiles({ ...file, id: 'file', done: 40, finished: false, tally: { messages: 90 } });
  expect(await api.openImport({ ...file, accountId, fileId: 'file' })).toMatchObject({ done: 0, tally: {} });
});
