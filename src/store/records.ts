import { Dexie, type Table } from 'dexie';
import type { Edit } from '../core/edit';
import type { Example, Memory, Tombstone } from '../memory/record';
import type { Entry, Version } from '../merge/entry';
import type { AccountDb } from './account-db';

/** From this many ids on, one read of the keys is cheaper than asking for rows that mostly aren't there. */
const MANY_IDS = 200;

async function rowsOf<Row>(table: Table<Row, string>, ids: readonly string[]): Promise<(Row | undefined)[]> {
  if (ids.length < MANY_IDS) return table.bulkGet([...ids]);
  const keys = new Set(await table.toCollection().primaryKeys());
  const rows = (await table.bulkGet(ids.filter((id) => keys.has(id)))).values();
  return ids.map((id) => (keys.has(id) ? rows.next().value : undefined));
}

/** The rows of memories, with their tombstones, examples and versions. */
export class Records {
  constructor(private readonly db: AccountDb) {}

  /** The newest first. */
  newestActive(limit: number): Promise<Memory[]> {
    const active = this.db.memories
      .where('[state+saidAt]')
      .between(['active', Dexie.minKey], ['active', Dexie.maxKey]);
    return active.reverse().limit(limit).toArray();
  }

  /** The last stored first. */
  idsStoredSince(time: number, limit: number): Promise<string[]> {
    return this.db.memories.where('storedAt').aboveOrEqual(time).reverse().limit(limit).primaryKeys();
  }

  countStoredAfter(time: number): Promise<number> {
    return this.db.memories.where('storedAt').above(time).count();
  }

  tombstones(): Promise<Tombstone[]> {
    return this.db.tombstones.toArray();
  }

  /** The latest first. */
  async examples(): Promise<Example[]> {
    return (await this.db.examples.toArray()).sort((a, b) => b.at - a.at);
  }

  async besideMemories(ids: readonly string[]): Promise<Partial<Entry>[]> {
    const { versions, examples } = this.db;
    const [ofVersions, ofExamples] = await Promise.all([rowsOf(versions, ids), rowsOf(examples, ids)]);
    return ids.map((_, row) => ({ ...ofVersions[row], example: ofExamples[row] }));
  }

  versionIds(): Promise<string[]> {
    return this.db.versions.toCollection().primaryKeys();
  }

  /** Call it inside a transaction. A memory's example goes with it. */
  async save(
    { originals, tombstones, examples, lookup }: Edit,
    versions: Map<string, Version | undefined>,
  ): Promise<void> {
    const { db } = this;
    const ids = [...originals.keys()];
    const removed = ids.filter((id) => !lookup(id));
    await Promise.all([
      db.memories.bulkPut(ids.flatMap((id) => lookup(id) ?? [])),
      db.memories.bulkDelete(removed),
      db.examples.bulkPut([...examples.values()].filter((example) => example !== undefined)),
      db.examples.bulkDelete([...removed, ...[...examples.keys()].filter((id) => !examples.get(id))]),
      db.tombstones.bulkPut([...tombstones.values()].filter((tombstone) => tombstone !== undefined)),
      db.tombstones.bulkDelete([...tombstones.keys()].filter((id) => !tombstones.get(id))),
      db.versions.bulkPut([...versions.values()].filter((version) => version !== undefined)),
      db.versions.bulkDelete([...versions.keys()].filter((id) => !versions.get(id))),
    ]);
  }
}
