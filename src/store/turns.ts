import type { TurnRecord } from '../chat/turn';
import type { AccountDb } from './account-db';

/** What is kept of each turn for good. */
export class Turns {
  constructor(private readonly db: AccountDb) {}

  get(id: string): Promise<TurnRecord | undefined> {
    return this.db.turns.get(id);
  }

  inChat(chatId: string): Promise<TurnRecord[]> {
    return this.db.turns.where({ chatId }).toArray();
  }

  /** The oldest first. */
  all(): Promise<TurnRecord[]> {
    return this.db.turns.orderBy('at').toArray();
  }

  async put(records: readonly TurnRecord[]): Promise<void> {
    await this.db.turns.bulkPut(records);
  }

  /** Does nothing if the turn has gone. A field patched to undefined is removed. */
  async update(id: string, patch: Partial<TurnRecord>): Promise<void> {
    await this.db.turns.update(id, patch);
  }

  delete(ids: string[]): Promise<void> {
    return this.db.turns.bulkDelete(ids);
  }
}
