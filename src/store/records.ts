import { Dexie } from 'dexie';
import type { Edit } from '../core/edit';
import type { Example, Memory, Tombstone } from '../memory/record';
import type { AccountDb } from './account-db';

/** The rows of memories, with their tombstones and examples. */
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

  /** Call it inside a transaction. A memory's example goes with it. */
  async save({ originals, tombstones, examples, lookup }: Edit): Promise<void> {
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
    ]);
  }
}
