import { Dexie } from 'dexie';
import { TERMS_TAG } from '../lang/words';
import { type MemoryIndex, termsOf } from '../recall/memory-index';
import { ACCOUNT_FORMAT, type AccountDb } from './account-db';
import { inBatches } from './batches';

export const CHUNKS = 256;
const CHUNKS_A_READ = 8;
const ROWS_A_READ = 500;
/** A smaller store loads fast enough from its rows. */
export const MIN_CACHED = 500;
/** Missing chunks are written once the store has been still for this long. */
const STILL_MS = 3000;

/** Chunk n holds the ids from STARTS[n] up to STARTS[n + 1]. UUIDs fall evenly, and any other id falls somewhere. */
const STARTS = Array.from({ length: CHUNKS }, (_, n) => (n === 0 ? '' : n.toString(16).padStart(2, '0')));

function chunkOf(id: string): number {
  let chunk = 0;
  for (let step = CHUNKS / 2; step >= 1; step /= 2) if ((STARTS[chunk + step] as string) <= id) chunk += step;
  return chunk;
}

/** A migration changes the rows and not their copies, and another browser may cut Chinese into other words. */
const TAG = `${ACCOUNT_FORMAT} ${TERMS_TAG} ${globalThis.navigator?.userAgent}`;

/**
 * Copies of the records in chunks, with their search terms, which load several times faster than the rows.
 * A chunk is either true or absent: it goes in the transaction that changes any of its records.
 */
export class RecordCache {
  private readonly missing = new Set<number>();
  private fillTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly db: AccountDb,
    private readonly index: MemoryIndex,
  ) {}

  /** Puts every record in the index: from its chunk, or else from its row. */
  async load(): Promise<void> {
    let next = 0;
    try {
      for await (const chunks of inBatches(this.db.recordChunks, CHUNKS_A_READ)) {
        for (const { id, memories, terms } of chunks.filter(({ tag }) => tag === TAG)) {
          await this.loadRows(next, id);
          for (const [row, memory] of memories.entries()) this.index.put(memory, terms[row]);
          next = id + 1;
        }
      }
    } catch (error) {
      console.warn('The cached records are damaged, and will be made again.', error);
    }
    await this.loadRows(next, CHUNKS);
    this.fillIn(STILL_MS);
  }

  /** Call it inside the transaction that changes these records. */
  drop(ids: readonly string[]): Promise<void> {
    const chunks = [...new Set(ids.map(chunkOf))];
    for (const chunk of chunks) this.missing.add(chunk);
    this.fillIn(STILL_MS);
    return this.db.recordChunks.bulkDelete(chunks);
  }

  stop(): void {
    this.missing.clear();
  }

  /** A failure, as on a full disk, only leaves the next start slower. */
  private fillIn(ms: number): void {
    clearTimeout(this.fillTimer);
    if (this.missing.size === 0 || this.index.size < MIN_CACHED) return;
    this.fillTimer = setTimeout(() => this.fillOne().catch(console.warn), ms);
  }

  /** It copies the rows in one transaction, so no change can come between. */
  private async fillOne(): Promise<void> {
    const { db } = this;
    const [id] = this.missing;
    if (id === undefined) return;
    this.missing.delete(id);
    await db.transaction('rw', db.memories, db.recordChunks, async () => {
      const memories = await db.memories
        .where(':id')
        .between(STARTS[id], STARTS[id + 1] ?? Dexie.maxKey)
        .toArray();
      await db.recordChunks.put({ id, tag: TAG, memories, terms: memories.map(termsOf) });
    });
    this.fillIn(0);
  }

  private async loadRows(fromChunk: number, toChunk: number): Promise<void> {
    if (fromChunk >= toChunk) return;
    for await (const rows of inBatches(this.db.memories, ROWS_A_READ, STARTS[fromChunk], STARTS[toChunk])) {
      for (const memory of rows) this.index.put(memory);
    }
    for (let chunk = fromChunk; chunk < toChunk; chunk++) this.missing.add(chunk);
  }
}
