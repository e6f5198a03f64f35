import { Dexie } from 'dexie';
import type { ChatEntry } from '../past/entry';
import type { AccountDb, ChatRow } from './account-db';
import { inBatches } from './batches';

const ENTRIES_A_READ = 50;

/** The rows of past chats, and their entries. */
export class Chats {
  constructor(private readonly db: AccountDb) {}

  row(id: string): Promise<ChatRow | undefined> {
    return this.db.chats.get(id);
  }

  entry(id: string): Promise<ChatEntry | undefined> {
    return this.db.chatEntries.get(id);
  }

  entries(): AsyncGenerator<ChatEntry[]> {
    return inBatches(this.db.chatEntries, ENTRIES_A_READ);
  }

  /** The newest first. */
  ids(limit = Number.POSITIVE_INFINITY): Promise<string[]> {
    return this.db.chats.orderBy('at').reverse().limit(limit).primaryKeys();
  }

  idsWithMessages(keys: Iterable<string>): Promise<string[]> {
    return this.db.chats
      .where('keys')
      .anyOf([...keys])
      .primaryKeys();
  }

  countHeldBy(holder: string): Promise<number> {
    return this.db.chats.where({ holders: holder }).count();
  }

  /** Those with work left, the newest first, and then those that were made ready by another model. */
  async idsNotReadyFor(tag: string): Promise<string[]> {
    const byReadiness = () => this.db.chats.where('[readyFor+at]');
    const lists = await Promise.all([
      byReadiness().below(['', Dexie.maxKey]).reverse().primaryKeys(),
      byReadiness().between(['', Dexie.maxKey], [tag]).reverse().primaryKeys(),
      byReadiness().above([tag, Dexie.maxKey]).reverse().primaryKeys(),
    ]);
    return lists.flat();
  }

  /** How many passages each has. */
  async sizes(): Promise<number[]> {
    return (await this.db.chats.orderBy('size').keys()) as number[];
  }

  /** Call this and those below inside a transaction. */
  async put(row: ChatRow, entry: ChatEntry): Promise<void> {
    await Promise.all([this.db.chats.put(row), this.db.chatEntries.put(entry)]);
  }

  async delete(id: string): Promise<void> {
    await Promise.all([this.db.chats.delete(id), this.db.chatEntries.delete(id)]);
  }

  /** Passes `from`'s chats to `to`, or to nobody. Gives the ids of those that nothing holds now, and that are deleted. */
  async handOver(from: string, to: string | undefined): Promise<string[]> {
    const gone: string[] = [];
    await this.db.chats.where({ holders: from }).modify((row) => {
      row.holders = row.holders.flatMap((holder) => (holder === from ? (to ?? []) : holder));
      if (row.holders.length === 0) gone.push(row.id);
    });
    await Promise.all(gone.map((id) => this.delete(id)));
    return gone;
  }
}
