// Runs in a page of our extension, and reaches an account's database through the extension's own code.
import { VectorCache } from '../../../src/engine/vector-cache';
import type { Memory } from '../../../src/memory/record';
import { SPACES, spacesFor } from '../../../src/models/models';
import { openAccountDb } from '../../../src/store/account-db';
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

export async function countVectors(accountId: string): Promise<number> {
  const { db } = await openAccountDb(accountId);
  const chunks = await db.vectors.toArray();
  db.close();
  return chunks.reduce((count, { ids }) => count + ids.length, 0);
}
