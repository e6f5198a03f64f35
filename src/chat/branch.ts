import type { Memory } from '../memory/record';
import type { SentNote, TurnRecord } from './turn';

const REPEATS_FROM_TURN = 6;
const LONG_CHAT_FROM_TURN = 21;
const REPEAT_AFTER_TURNS = { middle: 8, long: 5 };
const OUT_OF_SIGHT_TOKENS = 1500;

export type DatedNote = SentNote & { turn: number };

/** What Claude has seen of one chat, on the branch that leads to a draft. */
export class Branch {
  /** The last note about each memory. */
  readonly notes = new Map<string, DatedNote>();
  /** The highest note number in the chat. Other branches count, so that an id never means two things. */
  readonly lastNoteNumber: number;
  private readonly turns: TurnRecord[];
  private readonly abandonedKeys: Set<string>;

  constructor(
    readonly chatId: string | undefined,
    /** The turn that the draft will be. */
    readonly turn: number,
    records: readonly TurnRecord[],
  ) {
    this.turns = records
      .filter((record) => !record.abandoned && record.turn < turn)
      .sort((a, b) => a.turn - b.turn || a.at - b.at);
    this.abandonedKeys = new Set(
      records.filter((record) => record.abandoned).map((record) => record.sourceKey),
    );
    for (const record of this.turns) {
      this.abandonedKeys.delete(record.sourceKey);
      for (const note of record.sent) {
        if (note.memoryId) this.notes.set(note.memoryId, { ...note, turn: record.turn });
      }
    }
    const numbers = records.flatMap((record) => record.sent.map((note) => Number(note.noteId.slice(1)) || 0));
    this.lastNoteNumber = Math.max(0, ...numbers);
  }

  get hasBlock(): boolean {
    return this.turns.some((record) => record.sent.length > 0 || record.sentProtocol);
  }

  get hasProtocol(): boolean {
    return this.turns.some((record) => record.sentProtocol);
  }

  get subject(): string | undefined {
    return this.turns.findLast((record) => record.subject)?.subject;
  }

  wasDropped(memoryId: string): boolean {
    return this.turns.some((record) => record.dropped.includes(memoryId));
  }

  /** The last turn of this branch at which it was said. */
  saidAt(memory: Memory): number | undefined {
    const turns = memory.sources
      .filter(({ chatId, key }) => chatId && chatId === this.chatId && !this.abandonedKeys.has(key))
      .map(({ turn }) => turn ?? 1)
      .filter((turn) => turn < this.turn);
    return turns.length > 0 ? Math.max(...turns) : undefined;
  }

  /** It came only from the message that is being edited, and goes with it. */
  isBeingRewritten({ sources }: Memory): boolean {
    const rewritten = sources.filter(
      ({ chatId, turn, origin }) => origin === 'chat' && chatId === this.chatId && turn === this.turn,
    );
    return sources.length > 0 && rewritten.length === sources.length;
  }

  isNew(memory: Memory): boolean {
    return this.seenAt(memory) === undefined;
  }

  /** Whether a relevant memory may be sent: this chat hasn't seen it, or saw it enough turns ago. */
  mayGo(memory: Memory): boolean {
    const seenAt = this.seenAt(memory);
    if (seenAt === undefined) return true;
    if (this.turn < REPEATS_FROM_TURN) return false;
    if (this.turn < LONG_CHAT_FROM_TURN) return this.turn - seenAt >= REPEAT_AFTER_TURNS.middle;
    return this.turn - seenAt >= REPEAT_AFTER_TURNS.long;
  }

  /** Whether a memory from this chat lies so far back that it is repeated even if it doesn't match the draft. */
  isOutOfSight(memory: Memory): boolean {
    const seenAt = this.seenAt(memory);
    if (this.turn < LONG_CHAT_FROM_TURN || seenAt === undefined || !this.mayGo(memory)) return false;
    const since = this.turns.filter((record) => record.turn >= seenAt);
    return (
      since.reduce((sum, record) => sum + record.tokens + (record.replyTokens ?? 0), 0) > OUT_OF_SIGHT_TOKENS
    );
  }

  private seenAt(memory: Memory): number | undefined {
    const note = this.notes.get(memory.id);
    const saidAt = this.saidAt(memory);
    if (note?.kind === 'withdrawal') return saidAt !== undefined && saidAt > note.turn ? saidAt : undefined;
    return note ? Math.max(note.turn, saidAt ?? 0) : saidAt;
  }
}
