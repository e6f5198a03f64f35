import { fullText, isWordedAlike } from '../memory/full-text';
import type { Memory } from '../memory/record';
import type { ModelHost } from '../models/host';
import type { MemoryIndex } from '../recall/memory-index';
import type { VectorCache } from '../store/vector-cache';

const BATCH_SIZE = 96;
/** So that the model doesn't wait while a batch is taken in. */
const BATCHES_UNDER_WAY = 2;

/** Gives every memory its vector, in the background. Keywords serve for a memory until it has it. */
export class Embedding {
  private readonly waiting = new Set<string>();
  private readonly drains = new Set<Promise<void>>();

  constructor(
    private readonly index: MemoryIndex,
    private readonly cache: VectorCache,
    private readonly host: ModelHost,
    private readonly onCaughtUp: () => void,
  ) {}

  get isBusy(): boolean {
    return this.drains.size > 0;
  }

  /** Resolves when these, and all asked for before, have their vectors or can't get them. Never rejects. */
  async cover(memories: readonly Memory[]): Promise<void> {
    for (const memory of memories) if (this.lacks(memory)) this.waiting.add(memory.id);
    while (this.waiting.size > 0 && this.drains.size < BATCHES_UNDER_WAY) {
      const drain: Promise<void> = this.drain()
        .catch(console.warn)
        .finally(() => this.drains.delete(drain));
      this.drains.add(drain);
    }
    await Promise.all(this.drains);
  }

  stop(): void {
    this.waiting.clear();
  }

  private lacks(memory: Memory): boolean {
    return !this.index.hasVector(memory.id);
  }

  private async drain(): Promise<void> {
    const { index } = this;
    await this.host.start();
    if (this.host.status !== 'ready' || this.waiting.size === 0) return;
    while (this.waiting.size > 0) {
      const batch = this.takeBatch();
      const vectors = await this.host.background.embed('memory', batch.map(fullText));
      const embedded = batch
        .map((memory, row) => ({ memory, vector: vectors[row] as Float32Array }))
        .filter(({ memory }) => isWordedAlike(memory, index.get(memory.id)) && this.lacks(memory));
      for (const { memory, vector } of embedded) index.setVector(memory.id, vector);
      await this.cache.save(embedded);
    }
    this.onCaughtUp();
  }

  private takeBatch(): Memory[] {
    const batch: Memory[] = [];
    for (const id of this.waiting) {
      this.waiting.delete(id);
      const memory = this.index.get(id);
      if (memory && this.lacks(memory) && batch.push(memory) === BATCH_SIZE) break;
    }
    return batch;
  }
}
