// Runs in a page of our extension, and reaches an account's database through the extension's own code.

import { MemoryIndex } from '../../../src/recall/memory-index';
import { openAccountDb } from '../../../src/store/account-db';
import { VectorCache } from '../../../src/store/vector-cache';
import { readPart } from './part';

const ROWS_A_SAVE = 256;

export async function seed(accountId: string): Promise<void> {
  const { memories, vectors } = await readPart();
  const { db } = await openAccountDb(accountId);
  await db.memories.bulkAdd(memories);
  const index = new MemoryIndex();
  for (const memory of memories) index.put(memory, []);
  const cache = new VectorCache(db, index);
  const embedded = memories.map((memory, row) => ({ memory, vector: vectors[row] }));
  for (let start = 0; start < embedded.length; start += ROWS_A_SAVE) {
    await cache.save(embedded.slice(start, start + ROWS_A_SAVE));
  }
  db.close();
}

export async function countMemories(accountId: string): Promise<number> {
  const { db } = await openAccountDb(accountId);
  return db.memories.count().finally(() => db.close());
}

export async function countVectors(accountId: string): Promise<number> {
  const { db } = await openAccountDb(accountId);
  const chunks = await db.vectors.toArray().finally(() => db.close());
  return chunks.reduce((sum, { ids }) => sum + ids.length, 0);
}

export async function countChunks(accountId: string): Promise<number> {
  const { db } = await openAccountDb(accountId);
  return db.recordChunks.count().finally(() => db.close());
}
