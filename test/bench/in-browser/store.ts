// Runs in a page of our extension, and reaches an account's database through the extension's own code.

import type { Memory } from '../../../src/memory/record';
import { SPACES, type Space, spacesFor } from '../../../src/models/models';
import { openAccountDb } from '../../../src/store/account-db';
import { VectorCache } from '../../../src/store/vector-cache';
import { readPart } from './part';

const ROWS_A_SAVE = 256;

export async function seed(accountId: string): Promise<void> {
  const { memories, vectors } = await readPart();
  const { db } = await openAccountDb(accountId);
  await db.memories.bulkAdd(memories);
  const cache = new VectorCache(db, new Map<string, Memory>(memories.map((memory) => [memory.id, memory])));
  for (const space of SPACES) {
    const embedded = memories
      .filter(({ text }) => spacesFor(text).includes(space))
      .map((memory, row) => ({ memory, vector: vectors[space][row] }));
    for (let start = 0; start < embedded.length; start += ROWS_A_SAVE) {
      await cache.save(space, embedded.slice(start, start + ROWS_A_SAVE));
    }
  }
  db.close();
}

export async function countVectors(accountId: string): Promise<Record<Space, number>> {
  const { db } = await openAccountDb(accountId);
  const counts = { multilingual: 0, english: 0 };
  for (const { space, ids } of await db.vectors.toArray()) counts[space] += ids.length;
  db.close();
  return counts;
}

export async function countChunks(accountId: string): Promise<number> {
  const { db } = await openAccountDb(accountId);
  return db.recordChunks.count().finally(() => db.close());
}
