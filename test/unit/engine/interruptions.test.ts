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

/** An engine whose queue is held up, in the middle of its first turn, until `release`. */
async function heldUp(running, texts) {
  const { api, engine, accountId } = running;
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  const models = vi.spyOn(engine, 'backgroundModels');
  models.mockResolvedValueOnce(undefined).mockReturnValueOnce(released);
  for (const text of texts) await api.captureTurn({ ...turnOf(accountId, text), turn: 2 });
  await vi.waitUntil(() => models.mock.calls.length === 2);
  return () => release();
}

test.each([false, true])(
  'turning memory off erases the turns that wait, even if it is on again at once (%s)',
  async (consented) => {
    const running = await runEngine();
    const { api, dump, drained, receipts } = running;
    const release = await heldUp(running, ['Remember that I use Vim.', 'Remember that I keep bees.']);
    await api.updateSettings({ consented: false });
    expect(await dump()).not.toMatch(/Vim|bees/);
    await api.updateSettings({ consented });
    release();
    await drained();
    expect(await dump()).not.toMatch(/Vim|bees/);
    expect(receipts).toEqual([]);
  },
);

test('a request to forget that waits when memory is turned off is still carried out', async () => {
  const running = await runEngine();
  const { api, say, drained, texts } = running;
  await say('Remember that the quote is 80k.');
  const release = await heldUp(running, ['Forget what I said about the quote. Remember that I use Vim.']);
  await api.updateSettings({ consented: false });
  release();
  await drained();
  expect([await texts(), await texts('withdrawn')]).toEqual([[], [expect.stringContaining('80k')]]);
});

test.each(['rememberChat', 'remember', 'addMemory'])(
  '%s stores nothing if memory is turned off while it waits for the models',
  async (method) => {
    const { api, engine, accountId, dump } = await runEngine();
    const embed = async (_space, texts) => {
      await api.updateSettings({ consented: false });
      return texts.map(() => new Float32Array(384).fill(0.05));
    };
    vi.spyOn(engine, 'modelsIfReady').mockReturnValue({ embed });
    vi.spyOn(engine, 'backgroundModels').mockImplementation(() => embed('', []).then(() => undefined));
    const said = { turn: 1, speaker: 'user', text: 'Remember that I keep bees.' };
    await expect(api[method]({ accountId, chatId: 'chat', ...said, turns: [said] })).rejects.toMatchObject({
      code: 'no-consent',
    });
    expect(await dump()).not.toContain('bees');
  },
);

test('a turn that was set aside is not tried again while memory is off', async () => {
  const { api, account, accountId } = await runEngine();
  await account.db.jobs.add({
    id: 'aside',
    stage: 'failed',
    order: 1,
    turn: turnOf(accountId, 'I use Vim.'),
  });
  await api.updateSettings({ consented: false });
  await expect(api.settleFailedJob({ accountId, id: 'aside', action: 'retry' })).rejects.toMatchObject({
    code: 'no-consent',
  });
  expect((await api.summary({ accountId })).failedJobs).toHaveLength(1);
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
