import { WIDTH } from './catalog';

/**
 * The token embeddings are most of a model, and a text needs a few rows. They stay outside the graph, which
 * would hold several copies. A row is a float32 step, then WIDTH levels of LEVEL_BITS each, low bits first.
 */
export const LEVEL_BITS = 6;
export const MAX_LEVEL = 2 ** LEVEL_BITS - 1;
export const STEP_BYTES = Float32Array.BYTES_PER_ELEMENT;
export const ROW_BYTES = STEP_BYTES + (WIDTH * LEVEL_BITS) / 8;

/** The embeddings of `ids`, one after another. */
export function lookUp(table: DataView, ids: readonly number[]): Float32Array {
  const embeddings = new Float32Array(ids.length * WIDTH);
  ids.forEach((id, row) => {
    const step = table.getFloat32(id * ROW_BYTES, true);
    let offset = id * ROW_BYTES + STEP_BYTES;
    let bits = 0;
    let bitCount = 0;
    for (let column = 0; column < WIDTH; column++) {
      if (bitCount < LEVEL_BITS) {
        bits |= table.getUint8(offset++) << bitCount;
        bitCount += 8;
      }
      embeddings[row * WIDTH + column] = ((bits & MAX_LEVEL) - MAX_LEVEL / 2) * step;
      bits >>= LEVEL_BITS;
      bitCount -= LEVEL_BITS;
    }
  });
  return embeddings;
}
