import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { Account } from '../../../src/engine/account';
import { memoryOf } from '../../harness/memory-of';

async function open(id) {
  const embed = vi.fn(async (_space, texts) =>
    texts.map((text) => Float32Array.from({ length: 384 }, (_, at) => Math.sin(at * text.length))),
  );
  const host = { status: 'ready', start: async () => {}, background: { embed } };
  const account = await Account.open(id, host, () => {});
  const settled = async () => {
    await account.vectorsLoaded();
    await account.embed([...account.index.all()]);
  };
  await settled();
  const embedded = () => embed.mock.calls.flatMap(([, texts]) => texts);
  return { account, settled, embed, embedded };
}

async function seed() {
  const id = crypto.randomUUID();
  const { account, settled } = await open(id);
  await account.mutate((edit) => edit.apply({ put: [memoryOf('I use Vim'), memoryOf('I live in Oslo')] }));
  await settled();
  return { id, account };
}

test('cached vectors serve after a restart', async () => {
  const { account, embedded } = await open((await seed()).id);
  expect(embedded()).toEqual([]);
  expect(account.index.hasVector('I use Vim')).toBe(true);
});

test('a memory that is asked for again while it is embedded gets one vector', async () => {
  const { account, settled, embed } = await open(crypto.randomUUID());
  const answer = embed.getMockImplementation();
  const held = [];
  embed.mockImplementation((...call) => new Promise((resolve) => held.push(() => resolve(answer(...call)))));
  const memory = memoryOf('我住在成都');
  await account.mutate((edit) => edit.apply({ put: [memory] }));
  await vi.waitUntil(() => held.length === 1);
  await account.mutate((edit) => edit.apply({ put: [{ ...memory, delivery: 'pinned' }] }));
  await vi.waitUntil(() => held.length === 2);
  embed.mockImplementation(answer);
  for (const release of held) release();
  await settled();
  expect((await account.db.vectors.toArray()).flatMap(({ ids }) => ids)).toEqual([memory.id]);
});

test('a deleted memory leaves no vector', async () => {
  const { account } = await seed();
  await account.mutate((edit) => edit.apply({ remove: ['I use Vim'] }));
  expect((await account.db.vectors.toArray()).map(({ ids }) => ids)).toEqual([['I live in Oslo']]);
});

test.each([
  ['another model made', { model: 'older' }],
  ['are damaged', { data: new Int8Array(5) }],
  ['are not vectors at all', { ids: null }],
])('vectors that %s are made again', async (_, damage) => {
  const { id, account } = await seed();
  await account.db.vectors.toCollection().modify(damage);
  expect((await open(id)).embedded().sort()).toEqual(['I live in Oslo', 'I use Vim']);
  expect((await open(id)).embedded()).toEqual([]);
});
