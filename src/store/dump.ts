import type { AccountDb } from './account-db';

/** Caches, work in progress and sealed chats, whose rows no backup holds. */
const WORKING_TABLES = new Set([
  'vectors',
  'recordChunks',
  'packs',
  'chats',
  'chatEntries',
  'jobs',
  'importFiles',
  'staged',
  'imports',
  'values',
]);

/** Reads whole tables, in whatever format the database has. */
export class Dump {
  constructor(private readonly db: AccountDb) {}

  get format(): number {
    return Math.floor(this.db.verno);
  }

  /** Of a store in another format we can't tell what matters, so this names all tables but the working ones. */
  get permanentTables(): string[] {
    return this.db.tables.map(({ name }) => name).filter((name) => !WORKING_TABLES.has(name));
  }

  async isEmpty(): Promise<boolean> {
    const counts = await Promise.all(this.db.tables.map((table) => table.count()));
    return counts.every((count) => count === 0);
  }

  /** One transaction, so that the tables agree with each other. */
  async read(names: readonly string[]): Promise<Record<string, unknown[]>> {
    const { db } = this;
    const rows = await db.transaction('r', names, () =>
      Promise.all(names.map((name) => db.table(name).toArray())),
    );
    return Object.fromEntries(names.map((name, position) => [name, rows[position] ?? []]));
  }
}
