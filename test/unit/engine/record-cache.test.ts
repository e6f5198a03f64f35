import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plainCandidate } from '../../../src/judge/model/describe';
import { STOP_WORDS as EN_STOP_WORDS } from '../../../src/lang/en/stop-words';
import { TERMS_TAG } from '../../../src/lang/words';
import { STOP_WORDS as ZH_STOP_WORDS } from '../../../src/lang/zh/stop-words';
import { createMemory } from '../../../src/memory/candidate';
import { termsOf } from '../../../src/recall/memory-index';
import { openAccountDb } from '../../../src/store/account-db';
import { checksum } from '../../../src/util/checksum';
import { memoryOf } from '../../harness/memory-of';
import { runEngine } from './running';

const SIZE = 600;
const SECRET = 'My canoe is named Zephyrine.';
const byId = (memories) => [...memories].sort((a, b) => (a.id < b.id ? -1 : 1));

async function passTimeUntil(isDone) {
  while (!(await isDone())) await vi.advanceTimersByTimeAsync(100);
}

/** A store whose chunks have all been written. A backup may bring ids that are no UUIDs. */
async function cachedStore() {
  const accountId = crypto.randomUUID();
  const source = { key: 'key', at: Date.now(), origin: 'manual', speaker: 'user' };
  const texts = [SECRET, ...Array.from({ length: SIZE - 1 }, (_, n) => `Shelf ${n} holds 旧书.`)];
  const memories = texts.map((text) =>
    createMemory(
      { ...plainCandidate(text, [0, text.length], Date.now()), section: 'home' },
      source,
      Date.now(),
    ),
  );
  for (const [at, id] of ['!', '01', 'ff', 'Zed', '记'].entries()) memories[at + 1].id = id;
  const { db } = await openAccountDb(accountId);
  await db.memories.bulkAdd(memories);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const filled = () => passTimeUntil(async () => (await db.recordChunks.count()) === 256);
  const running = await runEngine(accountId);
  await filled();
  const restarted = async () => byId((await runEngine(accountId)).account.index.all());
  return { ...running, db, memories, filled, restarted };
}

test('a restart finds every record and its words in the chunks', async () => {
  const { db, memories, accountId, restarted } = await cachedStore();
  await db.memories.clear();
  expect(await restarted()).toEqual(byId(memories));
  expect(await (await runEngine(accountId)).ask('What is my canoe named?')).toEqual([SECRET]);
});

test('a deletion leaves no copy, at once and after the chunk is written again', async () => {
  const { api, accountId, memories, dump, filled, restarted } = await cachedStore();
  expect(await dump()).toContain('zephyrin');
  await api.forgetMemory({ accountId, id: memories[0].id });
  expect(await dump()).not.toMatch(/zephyrin/i);
  await filled();
  expect(await dump()).not.toMatch(/zephyrin/i);
  expect(await restarted()).toEqual(byId(memories.slice(1)));
});

test('changes survive a restart that comes before their chunks are written again', async () => {
  const { api, db, accountId, memories, restarted } = await cachedStore();
  for (const { id } of memories.slice(0, 6))
    await api.editMemory({ accountId, id, text: `Box ${id} is red.` });
  await api.addMemory({ accountId, text: 'I play the oboe.' });
  expect(await db.recordChunks.count()).toBeLessThan(256);
  expect(await restarted()).toEqual(await db.memories.toArray());
});

test.each([
  ['damaged', { memories: null }],
  ['damaged within', { memories: [{ id: '01', text: 'Shelf', sources: null }] }],
  ['made with other terms', { tag: 'older', memories: [] }],
])('a chunk that is %s gives way to the rows, and is made again', async (_, change) => {
  const { db, memories, restarted } = await cachedStore();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const sound = await db.recordChunks.get(1);
  await db.recordChunks.update(1, change);
  expect(await restarted()).toEqual(byId(memories));
  await passTimeUntil(async () => (await db.recordChunks.get(1)).memories?.[0]?.sources);
  expect(await db.recordChunks.get(1)).toEqual(sound);
});

test('the tag of the terms changes with what makes them', () => {
  const english = readFileSync('scripts/models/calibration.txt', 'utf8').replace(/[^ -~]/g, ' ');
  const terms = termsOf(memoryOf(english, { subject: 'Acme', label: 'deadline' }));
  expect(TERMS_TAG).toBe(checksum([...terms, ...EN_STOP_WORDS, ...ZH_STOP_WORDS].join()));
});
