import type { Embedded } from '../core/edit';
import { fullText } from '../memory/full-text';
import { VECTOR_TAG, WIDTH } from '../models/catalog';
import type { MemoryIndex } from '../recall/memory-index';
import { quantise } from '../recall/vector-table';
import { checksum } from '../util/checksum';
import { serial } from '../util/serial';
import type { AccountDb, VectorChunk } from './account-db';
import { inBatches } from './batches';

const CHUNK_ROWS = 256;
const CHUNKS_A_READ = 16;

interface VectorRow {
  id: string;
  stamp: number;
  vector: Int8Array;
}

/** No rows for a chunk that is damaged, or that another model made. */
function rowsOf({ model, ids, stamps, data }: VectorChunk): VectorRow[] {
  const isSound = Array.isArray(ids) && Array.isArray(stamps) && data instanceof Int8Array;
  if (!isSound || model !== VECTOR_TAG || data.length !== ids.length * WIDTH) return [];
  return ids.map((id, row) => ({
    id,
    stamp: stamps[row] ?? 0,
    vector: data.subarray(row * WIDTH, (row + 1) * WIDTH),
  }));
}

function chunkOf(rows: readonly VectorRow[]): VectorChunk {
  const data = new Int8Array(rows.length * WIDTH);
  for (const [row, { vector }] of rows.entries()) data.set(vector, row * WIDTH);
  return {
    model: VECTOR_TAG,
    ids: rows.map(({ id }) => id),
    stamps: rows.map(({ stamp }) => stamp),
    data,
  };
}

/**
 * Keeps vectors in chunks, which load ten times faster than a row each. It never rejects: whatever it lacks is
 * embedded again, and whatever it should not hold is cleared out by the next load.
 */
export class VectorCache {
  private readonly serially = serial();
  private readonly chunkIds = new Map<string, number>();
  private unfilled: number | undefined;

  constructor(
    private readonly db: AccountDb,
    private readonly index: MemoryIndex,
  ) {}

  /** Fills the index, whose records must be loaded, and clears out rows that no longer match one. */
  load(): Promise<void> {
    return this.attempt(async () => {
      for await (const chunks of inBatches(this.db.vectors, CHUNKS_A_READ)) {
        for (const chunk of chunks) {
          const rows = rowsOf(chunk).filter((row) => this.isCurrent(row));
          for (const { id, vector } of rows) this.index.setVector(id, vector);
          const isWhole = rows.length > 0 && rows.length === chunk.ids.length;
          if (isWhole) this.note(chunk.id as number, rows);
          else await this.rewrite(chunk.id, rows);
        }
      }
    });
  }

  /** Saves vectors that the index already holds. */
  save(embedded: readonly Embedded[]): Promise<void> {
    return this.attempt(async () => {
      const fresh = embedded
        .map(({ memory, vector }) => ({
          id: memory.id,
          stamp: checksum(fullText(memory)),
          vector: quantise(vector),
        }))
        .filter((row) => this.isCurrent(row));
      if (fresh.length === 0) return;
      const openId = this.unfilled;
      const open = openId === undefined ? undefined : await this.db.vectors.get(openId);
      await this.rewrite(open?.id, [...(open ? rowsOf(open) : []), ...fresh]);
    });
  }

  /** Clears the vectors of memories that were deleted or reworded: a vector gives its text away. */
  evict(ids: readonly string[]): Promise<void> {
    return this.attempt(async () => {
      const chunkIds = new Set(ids.flatMap((id) => this.chunkIds.get(id) ?? []));
      for (const id of ids) this.chunkIds.delete(id);
      for (const chunkId of chunkIds) {
        const chunk = await this.db.vectors.get(chunkId);
        if (!chunk) continue;
        const kept = rowsOf(chunk).filter((row) => this.isCurrent(row));
        await this.rewrite(chunkId, kept);
      }
    });
  }

  private attempt(task: () => Promise<void>): Promise<void> {
    return this.serially(task).catch(console.warn);
  }

  private isCurrent({ id, stamp }: VectorRow): boolean {
    const memory = this.index.get(id);
    return memory !== undefined && checksum(fullText(memory)) === stamp;
  }

  private async rewrite(id: number | undefined, rows: readonly VectorRow[]): Promise<void> {
    if (rows.length > 0) {
      const chunk = { ...chunkOf(rows), ...(id !== undefined && { id }) };
      this.note(await this.db.vectors.put(chunk), rows);
    } else if (id !== undefined) {
      await this.db.vectors.delete(id);
    }
  }

  private note(chunkId: number, rows: readonly VectorRow[]): void {
    for (const { id } of rows) this.chunkIds.set(id, chunkId);
    if (rows.length < CHUNK_ROWS) this.unfilled = chunkId;
    else if (this.unfilled === chunkId) this.unfilled = undefined;
  }
}
