import type { Dexie, Table } from 'dexie';

/** Runs `work` in one transaction. It may await nothing but the database. */
export function transact<Result>(
  db: Dexie,
  mode: 'r' | 'rw',
  tables: Table[],
  work: () => Promise<Result>,
): Promise<Result> {
  // Dexie follows a transaction through nested async functions only if its scope is one too.
  return db.transaction(mode, tables, async () => await work());
}
