import { rarityOf } from '../recall/keyword-table';
import { checksum } from '../util/checksum';
import { scratchScores } from '../util/scratch';
import { type ChatEntry, vectorAt } from './entry';
import { PassageVectors } from './passage-vectors';
import { placeOfTerm } from './postings';

const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;

/** A chat in the index. `slots` has each row's place in the tables. */
export interface IndexedChat extends Omit<ChatEntry, 'stamp' | 'stamps'> {
  slots: Uint32Array;
}

export interface Row {
  chat: IndexedChat;
  row: number;
}

/** The passages of one account's kept chats, by keyword and by vector. A cache of their entries. */
export class PassageIndex {
  readonly vectors = new PassageVectors((slot) => {
    const chat = this.chatOfSlot[slot];
    return chat && vectorAt(chat, this.rowOfSlot[slot] as number);
  });
  private readonly chats = new Map<string, IndexedChat>();
  private readonly chatOfSlot: (IndexedChat | undefined)[] = [];
  private readonly rowOfSlot: number[] = [];
  private readonly freeSlots: number[] = [];
  private readonly scoresFor = scratchScores();
  private readonly gainsFor = scratchScores();
  private totalLength = 0;

  get size(): number {
    return this.chatOfSlot.length - this.freeSlots.length;
  }

  at(slot: number): Row {
    return { chat: this.chatOfSlot[slot] as IndexedChat, row: this.rowOfSlot[slot] as number };
  }

  /** Adds or replaces. */
  put({ stamp: _stamp, stamps: _stamps, ...entry }: ChatEntry): void {
    const { id, postings } = entry;
    this.remove(id);
    const chat = { ...entry, slots: new Uint32Array(entry.checked.length) };
    for (const [row, length] of postings.lengths.entries()) {
      const slot = this.freeSlots.pop() ?? this.chatOfSlot.length;
      chat.slots[row] = slot;
      this.chatOfSlot[slot] = chat;
      this.rowOfSlot[slot] = row;
      this.totalLength += length;
      const vector = vectorAt(entry, row);
      if (vector) this.vectors.add(slot, vector);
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
    const holdsAll = ({ postings }: IndexedChat) => hashes.every((hash) => placeOfTerm(postings, hash) >= 0);
    return hashes.length > 0 ? [...this.chats.values()].filter(holdsAll).map(({ id }) => id) : [];
  }

  /** BM25 for every slot, 0 where no term matches. It holds until the next call. */
  scoreTerms(terms: readonly string[]): Float32Array {
    const scores = this.scoresFor(this.chatOfSlot.length);
    const base = SATURATION * (1 - LENGTH_WEIGHT);
    const perTerm = (SATURATION * LENGTH_WEIGHT * this.size) / this.totalLength;
    for (const term of new Set(terms)) {
      const hash = checksum(term);
      const gains = this.gainsFor(scores.length);
      let holders = 0;
      for (const { postings, slots } of this.chats.values()) {
        const place = placeOfTerm(postings, hash);
        if (place < 0) continue;
        const { rows, starts, lengths } = postings;
        const end = starts[place + 1] as number;
        for (let at = starts[place] as number, times = 1; at < end; at++, times++) {
          const row = rows[at] as number;
          if (at + 1 < end && row === rows[at + 1]) continue;
          gains[slots[row] as number] = times / (times + base + perTerm * (lengths[row] as number));
          holders++;
          times = 0;
        }
      }
      const rarity = rarityOf(term, holders, this.size);
      for (let slot = 0; slot < scores.length; slot++)
        scores[slot] = (scores[slot] as number) + rarity * (gains[slot] as number);
    }
    return scores;
  }
}
