import { Comparer, type Pair, type Verdict } from '../memory/comparer';
import { isWordedAlike } from '../memory/full-text';
import type { Change, Example, Lookup, Memory, Tombstone } from '../memory/record';
import type { Entry } from '../merge/entry';
import type { MemoryIndex } from '../recall/memory-index';
import { findNeighbours } from './neighbours';

export const UNDO_WINDOW_MS = 10 * 60_000;

export interface Embedded {
  memory: Memory;
  vector: Float32Array;
}

/** What one undoable operation did. An undefined memory did not exist. */
export interface UndoStep {
  /** When it began. */
  at: number;
  before: Map<string, Memory | undefined>;
  after: Map<string, Memory | undefined>;
  tombstoneIds: string[];
  /** The memories that it made an example of. */
  exampleIds: string[];
}

/**
 * Changes on their way into one transaction. They reach the index at once, so that each sees the last, and
 * leave it again if the transaction fails.
 */
export class Edit {
  readonly originals = new Map<string, Memory | undefined>();
  /** An undefined tombstone is lifted. */
  readonly tombstones = new Map<string, Tombstone | undefined>();
  /** By memory id. An undefined example is erased. */
  readonly examples = new Map<string, Example | undefined>();
  /** By id, what a merge made of an entry. Only what differs from that counts as a change made here. */
  readonly adopted = new Map<string, Entry>();
  readonly writes: (() => Promise<unknown>)[] = [];
  readonly steps = new Map<string, UndoStep>();
  readonly embedded: Embedded[] = [];
  /** The memories that were deleted, and the keys of their messages, so that copies elsewhere can be cleared. */
  readonly deleted: Memory[] = [];
  readonly deletedKeys = new Set<string>();
  readonly lookup: Lookup = (id) => this.index.get(id);
  readonly comparer: Comparer;
  /** What the index has dropped, and gets back in a rollback. */
  private readonly droppedVectors: [id: string, vector: Float32Array][] = [];
  private step = newStep();

  constructor(
    readonly index: MemoryIndex,
    verdictOf: (pair: Pair) => Verdict,
  ) {
    this.comparer = new Comparer(verdictOf, (memory) =>
      findNeighbours(index, memory, index.vector(memory.id)),
    );
  }

  /** Whether this edit brought the memory into the store. */
  isNew(id: string): boolean {
    return this.originals.has(id) && !this.originals.get(id);
  }

  /** The ids under which it changes anything. */
  get ids(): string[] {
    const maps = [this.originals, this.tombstones, this.examples, this.adopted];
    return [...new Set(maps.flatMap((map) => [...map.keys()]))];
  }

  adopt(entry: Entry): void {
    this.adopted.set(entry.id, entry);
  }

  apply({ put = [], remove = [], tombstones = [] }: Partial<Change>): void {
    for (const memory of put) this.set(memory.id, memory);
    for (const id of remove) this.set(id, undefined);
    for (const tombstone of tombstones) {
      this.tombstones.set(tombstone.id, tombstone);
      this.step.tombstoneIds.push(tombstone.id);
    }
  }

  /** Gives a new memory its vector at once, so that the next arrival can find it by meaning. */
  setVector(memory: Memory, vector: Float32Array): void {
    this.index.setVector(memory.id, vector);
    this.embedded.push({ memory, vector });
  }

  liftTombstones(ids: readonly string[]): void {
    for (const id of ids) this.tombstones.set(id, undefined);
  }

  addExample(example: Example): void {
    this.examples.set(example.memoryId, example);
    this.step.exampleIds.push(example.memoryId);
  }

  eraseExamples(memoryIds: readonly string[]): void {
    for (const id of memoryIds) this.examples.set(id, undefined);
  }

  /** Adds a write to the same transaction. It may await nothing but the database. */
  also(write: () => Promise<unknown>): void {
    this.writes.push(write);
  }

  /** Closes a step: the token undoes what was applied since the last one closed. */
  undoToken(): string {
    const token = crypto.randomUUID();
    this.steps.set(token, this.step);
    this.beginStep();
    return token;
  }

  /** Leaves what was applied so far out of the next token. */
  beginStep(): void {
    this.step = newStep();
  }

  rollBack(): void {
    for (const [id, memory] of this.originals) this.write(id, memory);
    for (const dropped of this.droppedVectors) this.index.setVector(...dropped);
  }

  private set(id: string, memory: Memory | undefined): void {
    const current = this.index.get(id);
    if (!this.originals.has(id)) this.originals.set(id, current);
    if (!this.step.before.has(id)) this.step.before.set(id, current);
    this.step.after.set(id, memory);
    const vector =
      current &&
      !isWordedAlike(current, memory) &&
      isWordedAlike(current, this.originals.get(id)) &&
      this.index.vector(id);
    if (vector) this.droppedVectors.push([id, vector]);
    this.write(id, memory);
  }

  private write(id: string, memory: Memory | undefined): void {
    if (memory) this.index.put(memory);
    else this.index.remove(id);
  }
}

const newStep = (): UndoStep => ({
  at: Date.now(),
  before: new Map(),
  after: new Map(),
  tombstoneIds: [],
  exampleIds: [],
});
