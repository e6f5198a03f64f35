import { rarityOf } from '../recall/keyword-table';
import { VectorTable } from '../recall/vector-table';
import { checksum } from '../util/checksum';
import { type ChatEntry, vectorAt } from './entry';
import { rowsWith } from './postings';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;

/** A chat in the index. `slots` has each row's place in the tables. */
export interface IndexedChat extends Pick<ChatEntry, 'id' | 'projectId' | 'postings' | 'places' | 'checked'> {
  slots: Uint32Array;
}

export interface Row {
  chat: IndexedChat;
  row: number;
}

/** The passages of one account's kept chats, by keyword and by vector. A cache of their entries. */
export class PassageIndex {
  readonly vectors = new VectorTable();
  private readonly chats = new Map<string, IndexedChat>();
  private readonly chatOfSlot: (IndexedChat | undefined)[] = [];
  private readonly rowOfSlot: number[] = [];
  private readonly freeSlots: number[] = [];
  private totalLength = 0;

  get size(): number {
    return this.chatOfSlot.length - this.freeSlots.length;
  }

  at(slot: number): Row {
    return { chat: this.chatOfSlot[slot] as IndexedChat, row: this.rowOfSlot[slot] as number };
  }

  /** Adds or replaces. */
  put(entry: ChatEntry): void {
    const { id, projectId, postings, places, checked } = entry;
    this.remove(id);
    const chat = { id, projectId, postings, places, checked, slots: new Uint32Array(checked.length) };
    for (const [row, length] of postings.lengths.entries()) {
      const slot = this.freeSlots.pop() ?? this.chatOfSlot.length;
      chat.slots[row] = slot;
      this.chatOfSlot[slot] = chat;
      this.rowOfSlot[slot] = row;
      this.totalLength += length;
      const vector = vectorAt(entry, row);
      if (vector) this.vectors.set(slot, vector);
    }
    this.chats.set(id, chat);
  }

  remove(id: string): void {
    const chat = this.chats.get(id);
    for (const [row, slot] of chat?.slots.entries() ?? []) {
      this.vectors.clear(slot);
      this.chatOfSlot[slot] = undefined;
      this.freeSlots.push(slot);
      this.totalLength -= chat?.postings.lengths[row] ?? 0;
    }
    this.chats.delete(id);
  }

  /** The ids of the chats that hold all these terms. */
  chatsWith(terms: readonly string[]): string[] {
    const hashes = terms.map((term) => checksum(term));
    const holdsAll = ({ postings }: IndexedChat) => hashes.every((hash) => rowsWith(postings, hash));
    return hashes.length > 0 ? [...this.chats.values()].filter(holdsAll).map(({ id }) => id) : [];
  }

  /** BM25 for every slot, 0 where no term matches. */
  scoreTerms(terms: readonly string[]): Float32Array {
    const scores = new Float32Array(this.chatOfSlot.length);
    const base = SATURATION * (1 - LENGTH_WEIGHT);
    const perTerm = (SATURATION * LENGTH_WEIGHT * this.size) / this.totalLength;
    for (const term of new Set(terms)) {
      const hash = checksum(term);
      const [slots, gains]: [number[], number[]] = [[], []];
      for (const chat of this.chats.values()) {
        const rows = rowsWith(chat.postings, hash);
        for (let at = 0, times = 1; rows && at < rows.length; at++, times++) {
          const row = rows[at] as number;
          if (row === rows[at + 1]) continue;
          slots.push(chat.slots[row] as number);
          gains.push(times / (times + base + perTerm * (chat.postings.lengths[row] as number)));
          times = 0;
        }
      }
      const rarity = rarityOf(term, slots.length, this.size);
      for (let at = 0; at < slots.length; at++) {
        const slot = slots[at] as number;
        scores[slot] = (scores[slot] as number) + rarity * (gains[at] as number);
      }
    }
    return scores;
  }
}
