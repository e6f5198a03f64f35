import { LRUCache } from 'lru-cache';
import { TABLE_ROWS_FILE, tableShardFile, WIDTH } from './catalog';

/** A row is a float32 step, then WIDTH levels of LEVEL_BITS each, low bits first. */
export const LEVEL_BITS = 5;
export const MAX_LEVEL = 2 ** LEVEL_BITS - 1;
export const STEP_BYTES = Float32Array.BYTES_PER_ELEMENT;
export const ROW_BYTES = STEP_BYTES + (WIDTH * LEVEL_BITS) / 8;
export const ROWS_A_SHARD = 512;
/** The first so many hold the everyday pieces of English and Chinese. */
const COMMON_SHARDS = 66;
/** 12 MB. */
const SHARDS_KEPT = 96;

type Read = (file: string) => Promise<ArrayBuffer>;

function unpack(shard: DataView, row: number, into: Float32Array): void {
  const step = shard.getFloat32(row * ROW_BYTES, true);
  let offset = row * ROW_BYTES + STEP_BYTES;
  let bits = 0;
  let bitCount = 0;
  for (let column = 0; column < WIDTH; column++) {
    if (bitCount < LEVEL_BITS) {
      bits |= shard.getUint8(offset++) << bitCount;
      bitCount += 8;
    }
    into[column] = ((bits & MAX_LEVEL) - MAX_LEVEL / 2) * step;
    bits >>= LEVEL_BITS;
    bitCount -= LEVEL_BITS;
  }
}

/**
 * The token embeddings are most of a model, and a text needs a few rows. So they stay outside the graph, which
 * would hold several copies, in shards that are read when a text needs them.
 */
export class TokenTable {
  private readonly shards = new LRUCache<number, Promise<DataView>>({
    max: SHARDS_KEPT,
    memoMethod: (shard) => this.load(shard),
  });

  /** `rows` has each id's row. */
  private constructor(
    private readonly rows: Uint32Array,
    private readonly read: Read,
  ) {}

  static async open(read: Read): Promise<TokenTable> {
    return new TokenTable(new Uint32Array(await read(TABLE_ROWS_FILE)), read);
  }

  get size(): number {
    return this.rows.length;
  }

  /** The embeddings of `ids`, one after another. */
  async lookUp(ids: readonly number[]): Promise<Float32Array> {
    const rows = ids.map((id) => this.rows[id] as number);
    const shards = await Promise.all(rows.map((row) => this.shards.memo(Math.floor(row / ROWS_A_SHARD))));
    const embeddings = new Float32Array(ids.length * WIDTH);
    for (const [at, row] of rows.entries()) {
      unpack(shards[at] as DataView, row % ROWS_A_SHARD, embeddings.subarray(at * WIDTH));
    }
    return embeddings;
  }

  /** Reads the common shards one by one, so that a draft seldom waits for any. */
  async preload(): Promise<void> {
    for (let shard = 0; shard < COMMON_SHARDS; shard++) await this.shards.memo(shard);
  }

  private async load(shard: number): Promise<DataView> {
    const bytes = await this.read(tableShardFile(shard));
    const rows = Math.min(ROWS_A_SHARD, this.size - shard * ROWS_A_SHARD);
    if (bytes.byteLength !== rows * ROW_BYTES) throw new Error("The models' token table is damaged.");
    return new DataView(bytes);
  }
}
