import { expect, test, vi } from 'vitest';
import { UNDO_WINDOW_MS } from '../../../src/core/edit';
import { start } from './importing';

/** Two computers share a memory. The other one changes it, and its backup is restored here, some time ago. */
async function restoredAfter(change) {
  const [here, there] = [await start(), await start()];
  await here.say('I live in Paris.');
  await there.take(await here.backup());
  const ids = (await here.stored()).map(({ id }) => id);
  await change(there, { accountId: there.accountId, ids });
  const { files } = await here.stage(await there.backup());
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const { id: batchId } = await here.add();
  for (const [end, delay] of timers.mock.calls) if (delay === UNDO_WINDOW_MS) end();
  timers.mockRestore();
  const undo = () => here.api.undoImport({ accountId: here.accountId, batchId });
  return { ...here, ids, undo, tally: files[0].tally };
}

const updating = (patch) => (there, which) => there.api.updateMemories({ ...which, patch });
const copies = async ({ account }) =>
  [...(await account.values.get('overwritten')).values()].flatMap((ofOne) => [...ofOne.values()]);

test.each([{ text: 'I live in Lyon.' }, { state: 'archived' }, { delivery: 'pinned' }])(
  'what a restore overwrote comes back at any time: %o',
  async (patch) => {
    const here = await restoredAfter(updating(patch));
    expect(here.account.lookup(here.ids[0])).toMatchObject(patch);
    expect(here.tally.backupDeletes).toBeUndefined();
    await here.undo();
    expect(await here.stored()).toMatchObject([{ text: 'I live in Paris.', delivery: 'relevant' }]);
    expect(await copies(here)).toEqual([]);
  },
);

test.each([
  ['archived', updating({ state: 'archived' })],
  ['replaced', (there) => there.say('I moved to Berlin.', { chatId: 'there' })],
])('a value that the restore %s does not come back beside a newer one', async (_, change) => {
  const here = await restoredAfter(change);
  await here.say('I live in Rome.', { chatId: 'later' });
  await here.undo();
  await expect.poll(() => here.texts(), { timeout: 9000 }).toEqual(['I live in Rome.']);
  expect(await here.texts('superseded')).toEqual(['I live in Paris.']);
});

test('settings that were changed since the restore outlast its undo', async () => {
  const { api, undo } = await restoredAfter(updating({ delivery: 'pinned' }));
  await api.updateSettings({ tokenBudget: 333 });
  await undo();
  expect((await api.overview()).settings.tokenBudget).toBe(333);
});

test('deleting a memory erases the copy from before the restore', async () => {
  const here = await restoredAfter(updating({ text: 'I live in Lyon.' }));
  expect(await copies(here)).toHaveLength(1);
  await here.api.deleteMemories({ accountId: here.accountId, ids: here.ids });
  expect(await copies(here)).toEqual([]);
});

test("a backup's deletions are told of beforehand, and leave no copy", async () => {
  const here = await restoredAfter((there, which) => there.api.deleteMemories(which));
  expect(here.tally.backupDeletes).toBe(1);
  expect([await here.texts(), await copies(here)]).toEqual([[], []]);
});
