import { expect, test, vi } from 'vitest';
import { runEngine } from './running';

const turnOf = (accountId, text) => ({
  id: crypto.randomUUID(),
  accountId,
  chatId: 'chat',
  turn: 1,
  at: Date.now(),
  text,
  pasted: [],
  sent: [],
  sentProtocol: false,
  blockTokens: 0,
  dropped: [],
});

test('a turn that is being learnt during a wipe leaves nothing behind', async () => {
  const { api, engine, accountId, receipts } = await runEngine();
  let resolve = () => {};
  const wiped = new Promise((done) => {
    resolve = done;
  });
  const logged = vi.spyOn(console, 'error');
  const models = vi.spyOn(engine, 'backgroundModels');
  models.mockResolvedValueOnce(undefined).mockReturnValueOnce(wiped);
  await api.captureTurn(turnOf(accountId, 'Remember that I use Vim.'));
  await vi.waitUntil(() => models.mock.calls.length === 2);
  await api.wipe({ accountId });
  resolve();
  await vi.waitUntil(() => !engine.isBusy, 5000);
  const { db } = await engine.account(accountId);
  expect((await Promise.all(db.tables.map((table) => table.toArray()))).flat()).toEqual([]);
  expect(receipts).toEqual([]);
  expect(logged).not.toHaveBeenCalled();
});

// Last, because the next engine would take up the job that it leaves.
test('a turn waits for a full disk, and the wait does not count towards setting it aside', async () => {
  const { api, account, accountId } = await runEngine();
  vi.spyOn(account.db.memories, 'bulkPut').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'));
  await api.captureTurn(turnOf(accountId, 'Remember that I use Vim.'));
  await vi.waitUntil(() => account.isFull, 5000);
  await vi.waitFor(async () =>
    expect(await account.db.jobs.toArray()).toMatchObject([{ stage: 'local', starts: 0, failures: 0 }]),
  );
  expect(await api.summary({ accountId })).toMatchObject({ fault: 'quota', active: 0 });
});
