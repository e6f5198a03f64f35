import { contentWords } from '../lang/words';
import type { Neighbour } from '../memory/comparer';
import { isWordedAlike } from '../memory/full-text';
import type { Memory } from '../memory/record';
import { WIDTH } from '../models/catalog';
import { bestSlots } from './best';
import { CardIndex } from './card-index';
import { KeywordTable } from './keyword-table';
import { SlotGroups } from './slot-groups';
import { VectorTable } from './vector-table';

type Filed = Pick<Memory, 'text' | 'subject' | 'label' | 'context'>;

/** What a memory is filed under. Its subject, label and context count, since its text may name none. */
export const filedText = ({ text, subject = '', label = '', context = '' }: Filed): string =>
  `${text} ${subject} ${label} ${context}`;

export const termsOf = (memory: Filed): string[] => contentWords(filedText(memory));

const chatsOf = (memory: Memory) => memory.sources.map((source) => source.chatId);

/** Every memory of one account, in any state, with what recall needs to find it. A cache of the store. */
export class MemoryIndex {
  /** The routes of recall read these by slot: a small number that a memory keeps while it is held. */
  readonly keywords = new KeywordTable();
  readonly vectors = new VectorTable();
  readonly cards = new CardIndex((slot) => this.at(slot));

  private readonly memories: (Memory | undefined)[] = [];
  private readonly slots = new Map<string, number>();
  private readonly freeSlots: number[] = [];
  private readonly byChat = new SlotGroups();
  private readonly bySubject = new SlotGroups();
  private readonly standingSlots = new Set<number>();

  get size(): number {
    return this.slots.size;
  }

  get(id: string): Memory | undefined {
    return this.at(this.slots.get(id) ?? -1);
  }

  at(slot: number): Memory | undefined {
    return this.memories[slot];
  }

  *all(): Iterable<Memory> {
    for (const memory of this.memories) if (memory) yield memory;
  }

  /**
   * Adds or replaces. A changed text loses its vector. Never change a memory in place once it is here.
   * `terms` are its `termsOf`, if those are at hand.
   */
  put(memory: Memory, terms?: readonly string[]): void {
    const slot = this.slots.get(memory.id) ?? this.freeSlots.pop() ?? this.memories.length;
    const old = this.memories[slot];
    if (old) this.ungroup(slot, old);
    // First, so that a record with damaged sources throws before it is held.
    this.group(slot, memory);
    const sameText = old !== undefined && isWordedAlike(memory, old);
    if (!sameText || old.subject !== memory.subject || old.label !== memory.label) {
      if (old) this.keywords.remove(slot, termsOf(old));
      this.keywords.add(slot, terms ?? termsOf(memory));
    }
    if (old && !sameText) this.vectors.clear(slot);
    this.slots.set(memory.id, slot);
    this.memories[slot] = memory;
  }

  remove(id: string): void {
    const slot = this.slots.get(id);
    const memory = this.get(id);
    if (slot === undefined || !memory) return;
    this.keywords.remove(slot, termsOf(memory));
    this.ungroup(slot, memory);
    this.vectors.clear(slot);
    this.slots.delete(id);
    this.memories[slot] = undefined;
    this.freeSlots.push(slot);
  }

  /** Takes a vector of any scale. Does nothing if the memory has gone. */
  setVector(id: string, vector: Float32Array | Int8Array): void {
    const slot = this.slots.get(id);
    if (slot === undefined) return;
    if (vector.length !== WIDTH) throw new Error(`A vector must be ${WIDTH} wide, not ${vector.length}.`);
    this.vectors.reserve(this.memories.length);
    this.vectors.set(slot, vector);
  }

  /** The unit vector that was set, to within int8 rounding. */
  vector(id: string): Float32Array | undefined {
    return this.vectors.get(this.slots.get(id) ?? -1);
  }

  hasVector(id: string): boolean {
    return this.vectors.has(this.slots.get(id) ?? -1);
  }

  /** Those with a source in the chat. */
  inChat(chatId: string): Memory[] {
    return this.resolve(this.byChat.get(chatId));
  }

  slotsAbout(subject: string): Iterable<number> {
    return this.bySubject.get(subject);
  }

  /** Active, and pinned or standing. */
  standing(): Memory[] {
    return this.resolve(this.standingSlots);
  }

  subjects(): string[] {
    return this.bySubject.keys();
  }

  /** The subjects, and the other names that their cards answer to. */
  names(): string[] {
    return [...this.subjects(), ...this.cards.aliases()];
  }

  /** What `memory` might duplicate or change, in any state: the nearest by meaning and by keywords, in turn. */
  neighbours(
    memory: Filed & { id: string },
    vector: Float32Array | undefined,
    limit: number,
    accept?: (other: Memory) => boolean,
  ): Neighbour[] {
    const own = this.slots.get(memory.id);
    const isOther = (slot: number) => slot !== own && (!accept || accept(this.at(slot) as Memory));
    const isOtherOfSubject = (slot: number) => isOther(slot) && this.at(slot)?.subject === memory.subject;
    const scores = this.keywords.score(termsOf(memory));
    const lists = [
      vector ? this.vectors.nearest(vector, limit, isOther) : [],
      bestSlots(scores, limit, isOther, 0),
      memory.subject ? bestSlots(scores, limit, isOtherOfSubject, 0) : [],
    ];
    const interleaved = Array.from({ length: limit }, (_, rank) => lists.flatMap((list) => list[rank] ?? []));
    return this.resolve(new Set(interleaved.flat()))
      .slice(0, limit)
      .map((other) => {
        const slot = this.slots.get(other.id) as number;
        return {
          memory: other,
          similarity: vector && this.vectors.has(slot) ? this.vectors.cosine(slot, vector) : undefined,
        };
      });
  }

  private resolve(slots: Iterable<number>): Memory[] {
    return [...slots].flatMap((slot) => this.memories[slot] ?? []);
  }

  private group(slot: number, memory: Memory): void {
    for (const chatId of chatsOf(memory)) this.byChat.add(chatId, slot);
    this.bySubject.add(memory.subject, slot);
    this.cards.file('add', slot, memory);
    const alwaysGoes = memory.delivery === 'pinned' || memory.standing;
    if (alwaysGoes && memory.state === 'active') this.standingSlots.add(slot);
  }

  private ungroup(slot: number, memory: Memory): void {
    for (const chatId of chatsOf(memory)) this.byChat.remove(chatId, slot);
    this.bySubject.remove(memory.subject, slot);
    this.cards.file('remove', slot, memory);
    this.standingSlots.delete(slot);
  }
}
