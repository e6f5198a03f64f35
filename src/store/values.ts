import type { Dexie } from 'dexie';

/** Small values, each under the key of the module that owns it. They can be read in any format. */
export class Values {
  constructor(private readonly db: Dexie) {}

  get<Value>(key: string): Promise<Value | undefined> {
    return this.db.table<Value>('values').get(key);
  }

  async set(key: string, value: unknown): Promise<void> {
    await this.db.table('values').put(value, key);
  }

  delete(key: string): Promise<void> {
    return this.db.table('values').delete(key);
  }
}
