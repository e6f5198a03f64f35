import { TERMS_TAG } from '../lang/words';
import type { Memory } from '../memory/record';
import { type MemoryIndex, termsOf } from '../recall/memory-index';
import type { AccountDb, RecordChunk } from '../store/account-db';
import { inBatches } from '../store/batches';

const CHUNKS = 256;
const CHUNKS_A_READ = 8;
const ROWS_A_READ = 500;
/** A smaller store loads fast enough from its rows. */
const MIN_CACHED = 500;
/** How many records one write holds, give or take a chunk. A change to the store waits for no more. */
const ROWS_A_WRITE = 500;

/** Chunk n holds the ids from STARTS[n] up to STARTS[n + 1]. UUIDs fall evenly, and any other id falls somewhere. */
const STARTS = Array.from({ length: CHUNKS }, (_, n) => (n === 0 ? '' : n.toString(16).padStart(2, '0')));

function chunkOf(id: string): number {
  let chunk = 0;
  for (let step = CHUNKS / 2; step >= 1; step /= 2) if ((STARTS[chunk + step] as string) <= id) chunk += step;
  return chunk;
}

/** The browser cuts Chinese into words, and another version of it may cut them differently. */
const currentTag = () => `${TERMS_TAG} ${globalThis.navigator?.userAgent}`;

/**
 * Copies of the records in chunks, with their search terms, which load several times faster than the rows.
 * A chunk is either true or absent: it goes in the transaction that changes any of its records.
 */
export class RecordCache {
  private readonly missing = new Set<number>();

  constructor(
    private readonly db: AccountDb,
    private readonly index: MemoryIndex,
  ) {}

  get wantsFilling(): boolean {
    return this.missing.size > 0 && this.index.size >= MIN_CACHED;
  }

  /** Puts every record in the index: from its chunk, or else from its row. */
  async load(): Promise<void> {
    let next = 0;
    try {
      for await (const chunks of inBatches(this.db.recordChunks, CHUNKS_A_READ)) {
        for (const { id, memories, terms } of chunks.filter(({ tag }) => tag === currentTag())) {
          await this.loadRows(next, id);
          for (const [row, memory] of memories.entries()) this.index.put(memory, terms[row]);
          next = id + 1;
        }
      }
    } catch (error) {
      console.warn('The cached records are damaged, and will be made again.', error);
    }
    await this.loadRows(next, CHUNKS);
  }

  /** Call it inside the transaction that changes these records. */
  drop(ids: readonly string[]): Promise<void> {
    const chunks = [...new Set(ids.map(chunkOf))];
    for (const chunk of chunks) this.missing.add(chunk);
    return this.db.recordChunks.bulkDelete(chunks);
  }

  /** Writes some of the missing chunks. The index must hold no change that isn't stored. */
  async fillSome(): Promise<void> {
    const count = Math.ceil((ROWS_A_WRITE * CHUNKS) / this.index.size);
    const members = new Map([...this.missing].slice(0, count).map((id) => [id, [] as Memory[]]));
    for (const memory of this.index.all()) members.get(chunkOf(memory.id))?.push(memory);
    const tag = currentTag();
    await this.db.recordChunks.bulkPut(
      [...members].map(
        ([id, memories]): RecordChunk => ({ id, tag, memories, terms: memories.map(termsOf) }),
      ),
    );
    for (const id of members.keys()) this.missing.delete(id);
  }

  private async loadRows(fromChunk: number, toChunk: number): Promise<void> {
    if (fromChunk >= toChunk) return;
    for await (const rows of inBatches(this.db.memories, ROWS_A_READ, STARTS[fromChunk], STARTS[toChunk])) {
      for (const memory of rows) this.index.put(memory);
    }
    for (let chunk = fromChunk; chunk < toChunk; chunk++) this.missing.add(chunk);
  }
}
