import type { KnownPack, PackList } from '../sync/pack';
import type { AccountDb } from './account-db';

/** What this device knows of the files in its sync place. */
export class Packs implements PackList {
  constructor(private readonly db: AccountDb) {}

  all(): Promise<KnownPack[]> {
    return this.db.packs.toArray();
  }

  async put(packs: KnownPack[]): Promise<void> {
    await this.db.packs.bulkPut(packs);
  }

  delete(names: string[]): Promise<void> {
    return this.db.packs.bulkDelete(names);
  }

  clear(): Promise<void> {
    return this.db.packs.clear();
  }
}
