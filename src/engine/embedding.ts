import type { Memory } from '../memory/record';
import type { ModelHost } from '../models/host';
import { type Space, spacesFor } from '../models/models';
import type { MemoryIndex } from '../recall/memory-index';
import type { VectorCache } from './vector-cache';

const BATCH_SIZE = 96;

/**
 * Gives every memory its vector in one space, in the background. Keywords serve for a memory until it has it.
 * Each space has a model of its own, so the spaces are filled side by side.
 */
export class Embedding {
  private readonly waiting = new Set<string>();
  private running: Promise<void> | undefined;

  constructor(
    private readonly space: Space,
    private readonly index: MemoryIndex,
    private readonly cache: VectorCache,
    private readonly host: ModelHost,
    private readonly onCaughtUp: () => void,
  ) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** Resolves when these, and all asked for before, have their vectors or can't get them. Never rejects. */
  cover(memories: readonly Memory[]): Promise<void> {
    for (const memory of memories) if (this.lacks(memory)) this.waiting.add(memory.id);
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

  private lacks(memory: Memory): boolean {
    return !this.index.hasVector(memory.id, this.space) && spacesFor(memory.text).includes(this.space);
  }

  private async run(): Promise<void> {
    await this.host.start();
    if (this.host.status !== 'ready') return;
    // Two batches are under way, so that the model doesn't wait while one is taken in.
    while (this.waiting.size > 0) await Promise.all([this.drain(), this.drain()]);
    this.onCaughtUp();
  }

  private async drain(): Promise<void> {
    const { space, index } = this;
    while (this.waiting.size > 0) {
      const batch = this.takeBatch();
      const vectors = await this.host.background.embed(
        space,
        batch.map(({ text }) => text),
      );
      const embedded = batch
        .map((memory, row) => ({ memory, vector: vectors[row] as Float32Array }))
        .filter(({ memory }) => index.get(memory.id)?.text === memory.text);
      for (const { memory, vector } of embedded) index.setVector(memory.id, space, vector);
      await this.cache.save(space, embedded);
    }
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
