import { Dexie } from 'dexie';

/** One step in a database's history. Its place in the list, from 1, is its format number. */
export interface Format {
  stores: Record<string, string | null>;
  /** Runs inside the upgrade's transaction, so a failure leaves the data as it was. */
  migrate?: Parameters<ReturnType<Dexie['version']>['upgrade']>[0];
}

export type OpenFault = 'newer-format' | 'migration-failed';

export interface Opened<Database> {
  db: Database;
  /** When set, `db` refuses every write. */
  fault?: OpenFault;
}

/** Dexie stores format n as IndexedDB version 10n. */
const NATIVE_VERSIONS_PER_FORMAT = 10;

async function openReadOnly(name: string): Promise<Dexie> {
  const db = new Dexie(name).use({
    stack: 'dbcore',
    create: (core) => ({
      ...core,
      table: (table) => ({
        ...core.table(table),
        mutate: () => Promise.reject(new Dexie.ReadOnlyError(`${name} is not in this version's format`)),
      }),
    }),
  });
  await db.open();
  return db;
}

/** Opens a database at its latest format. One that is newer, or fails to migrate, opens untouched, to be read. */
export async function openDatabase<Database extends Dexie>(
  name: string,
  formats: readonly Format[],
): Promise<Opened<Database>> {
  // Dexie would open a newer database without a word, and patch our tables into it.
  const existing = (await indexedDB.databases()).find((info) => info.name === name);
  const storedFormat = (existing?.version ?? 0) / NATIVE_VERSIONS_PER_FORMAT;
  if (storedFormat > formats.length)
    return { db: (await openReadOnly(name)) as Database, fault: 'newer-format' };

  const db = new Dexie(name, { cache: 'disabled' });
  for (const [index, { stores, migrate }] of formats.entries()) {
    const version = db.version(index + 1).stores(stores);
    if (migrate) version.upgrade(migrate);
  }
  try {
    return { db: (await db.open()) as Database };
  } catch (error) {
    if (!existing || storedFormat === formats.length) throw error;
    return { db: (await openReadOnly(name)) as Database, fault: 'migration-failed' };
  }
}
