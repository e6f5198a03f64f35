import type { Memory } from '../memory/record';
import type { ModelHost } from '../models/host';
import { SPACES, type Space, spacesFor } from '../models/models';
import type { MemoryIndex } from '../recall/memory-index';
import type { VectorCache } from './vector-cache';

const BATCH_SIZE = 64;

/** Gives every memory its vectors, in the background. Keywords serve for a memory until it has them. */
export class Embedding {
  private readonly waiting = new Set<string>();
  private running: Promise<void> | undefined;

  constructor(
    private readonly index: MemoryIndex,
    private readonly cache: VectorCache,
    private readonly host: ModelHost,
    private readonly onCaughtUp: () => void,
  ) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** Resolves when these, and all asked for before, have their vectors or can't get them. Never rejects. */
  cover(memories: Iterable<Memory>): Promise<void> {
    for (const memory of memories) {
      if (SPACES.some((space) => this.lacks(memory, space))) this.waiting.add(memory.id);
    }
    if (this.waiting.size > 0) {
      this.running ??= this.run()
        .catch(console.warn)
        .finally(() => {
          this.running = undefined;
        });
    }
    return this.running ?? Promise.resolve();
  }

  stop(): void {
    this.waiting.clear();
  }

  private lacks(memory: Memory, space: Space): boolean {
    return !this.index.hasVector(memory.id, space) && spacesFor(memory.text).includes(space);
  }

  private async run(): Promise<void> {
    await this.host.start();
    if (this.host.status !== 'ready') return;
    while (this.waiting.size > 0) {
      const batch = this.takeBatch();
      for (const space of SPACES) {
        const memories = batch.filter((memory) => this.lacks(memory, space));
        if (memories.length === 0) continue;
        const vectors = await this.host.background.embed(
          space,
          memories.map(({ text }) => text),
        );
        const embedded = memories
          .map((memory, row) => ({ memory, vector: vectors[row] as Float32Array }))
          .filter(({ memory }) => this.index.get(memory.id)?.text === memory.text);
        for (const { memory, vector } of embedded) this.index.setVector(memory.id, space, vector);
        await this.cache.save(space, embedded);
      }
    }
    this.onCaughtUp();
  }

  private takeBatch(): Memory[] {
    const batch: Memory[] = [];
    for (const id of this.waiting) {
      this.waiting.delete(id);
      const memory = this.index.get(id);
      if (memory && batch.push(memory) === BATCH_SIZE) break;
    }
    return batch;
  }
}
