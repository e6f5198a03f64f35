import { expect, test, vi } from 'vitest';
import { checkStore } from '../../../src/engine/idle/check';
import { memoryOf, sourceOf } from '../../harness/memory-of';
import { runEngine } from './running';

const JUNK = 'I really like number 2';
const SECRET = 'My shed opens with Birch90';
const PRIVATE = 'I have diabetes';

const unchecked = (text, fields = {}) => memoryOf(text, { section: undefined, ...fields });
const said = (text, fields = {}, source = {}) =>
  unchecked(text, { sources: [sourceOf(text, { key: text, chatId: 'chat', ...source })], ...fields });

async function storeOf(...memories) {
  const running = await runEngine();
  const { engine, account } = running;
  await account.mutate((edit) => edit.apply({ put: memories }));
  return { ...running, check: () => checkStore(engine, account) };
}

test.each([
  [said('My budget is 5k'), { state: 'active', delivery: 'relevant', section: 'work' }],
  [said(PRIVATE), { state: 'active', delivery: 'ask', sensitive: true, section: 'health' }],
  [said(PRIVATE, { delivery: 'pinned' }), { delivery: 'pinned', beforePin: 'ask' }],
  [said(PRIVATE, { sensitive: true }), { delivery: 'relevant' }],
  [said(SECRET, { delivery: 'pinned' }), { state: 'pending', review: 'secret', delivery: 'ask' }],
  [said('I have a shed', {}, { quote: SECRET }), { review: 'secret' }],
  [said('My password is hunter2-Xq9!'), { review: 'secret' }],
  [said(JUNK), { state: 'pending', review: 'junk' }],
  [said(JUNK, { delivery: 'pinned' }), { state: 'active' }],
  [said(JUNK, { confidence: 1 }), { state: 'active' }],
  [said(JUNK, { events: [{ kind: 'edited', at: 1, before: 'x' }] }), { state: 'active' }],
  [said(JUNK, {}, { origin: 'manual' }), { state: 'active' }],
  [said(JUNK, {}, { origin: 'import', chatId: undefined }), { state: 'active' }],
])('an older memory is checked (%#)', async (memory, expected) => {
  const { check, account } = await storeOf(memory);
  await check();
  expect(await account.db.memories.toArray()).toMatchObject([{ text: memory.text, ...expected }]);
});

test('it starts by itself, and is no change that could outrank an edit on another machine', async () => {
  const memory = said(PRIVATE);
  const { stored } = await storeOf(memory);
  await expect
    .poll(stored, { timeout: 20_000 })
    .toMatchObject([{ delivery: 'ask', updatedAt: memory.updatedAt }]);
});

test('a replaced secret leaves the history that would quote it', async () => {
  const current = said('My shed has a padlock', { replaces: [SECRET] });
  const { check, stored, texts } = await storeOf(
    current,
    said(SECRET, { state: 'superseded', successorId: current.id }),
  );
  await check();
  expect([await stored(), await texts('pending')]).toMatchObject([[{ replaces: [] }], [SECRET]]);
});

test('what the user keeps is not offered again', async () => {
  const { check, api, accountId, texts } = await storeOf(said(JUNK));
  await check();
  await api.updateMemories({ accountId, ids: [JUNK], patch: { state: 'active' } });
  await check();
  expect(await texts()).toEqual([JUNK]);
});

test('a check that was cut off goes on where it stopped', async () => {
  const memories = Array.from({ length: 60 }, (_, n) => unchecked(`I own shelf ${n}`));
  const { check, account, stored } = await storeOf(...memories);
  const { read } = account.judge;
  const reading = vi.spyOn(account.judge, 'read');
  reading.mockImplementation((turns) =>
    reading.mock.calls.length > 6 ? Promise.reject(new Error('killed')) : read(turns),
  );
  await expect(check()).rejects.toThrow('killed');
  reading.mockClear();
  await check();
  expect(reading.mock.calls.flatMap(([turns]) => turns)).toHaveLength(12);
  expect((await stored()).filter(({ section }) => section)).toHaveLength(60);
});
