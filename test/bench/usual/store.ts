import { Dexie } from 'dexie';
import { readPart } from '../in-browser/part';

/** A memory, with its vector. */
export interface Row {
  text: string;
  at: number;
  vector: Float32Array;
}

export function openRows(accountId: string) {
  const db = new Dexie(accountId, { cache: 'disabled' });
  db.version(1).stores({ rows: '++id' });
  return db.table<Row>('rows');
}

/** The vectors are ours: they have the same size, and a scan's time does not depend on them. */
export async function seed(accountId: string): Promise<void> {
  const { memories, vectors } = await readPart();
  await openRows(accountId).bulkAdd(
    memories.map(({ text, saidAt }, row) => ({ text, at: saidAt, vector: vectors[row] })),
  );
}
