import { WIDTH } from '../../src/models/catalog';
import { LEVEL_BITS, MAX_LEVEL, ROW_BYTES, ROWS_A_SHARD, STEP_BYTES } from '../../src/models/table';
import { BYTE_LETTERS } from '../../src/models/tokenizer';
import { type Matrix, peak, rowOf } from './weights';

const CHINESE = /[\p{Script=Han}，。？！]/u;

/** The pieces of a tokenizer.json, by id. */
export function readPieces(tokenizerJson: string): string[] {
  const { model, added_tokens } = JSON.parse(tokenizerJson);
  const pieces: string[] = [];
  for (const [text, id] of Object.entries<number>(model.vocab)) pieces[id] = text;
  for (const { content, id } of added_tokens) pieces[id] = content;
  return pieces;
}

/** The ids in the table's order: the marks, the Chinese, which would lie in every shard, then common to rare. */
export function orderByNeed(pieces: readonly string[]): number[] {
  const bytesOf = (piece: string) => Buffer.from([...piece].map((letter) => BYTE_LETTERS.indexOf(letter)));
  const groups = pieces.map((piece) =>
    piece.startsWith('<|') ? 0 : CHINESE.test(String(bytesOf(piece))) ? 1 : 2,
  );
  return [...pieces.keys()].sort((a, b) => (groups[a] as number) - (groups[b] as number));
}

/** The shards that src/models/table.ts reads, and the mean that was taken from their rows to narrow them. */
export function writeTable(embeddings: Matrix, order: number[]): { shards: Buffer[]; mean: Float32Array } {
  const rows = order.map((id) => rowOf(embeddings, id));
  const mean = new Float32Array(WIDTH);
  for (const row of rows) {
    for (let column = 0; column < WIDTH; column++) {
      mean[column] = (mean[column] as number) + (row[column] as number) / rows.length;
    }
  }
  const table = Buffer.alloc(rows.length * ROW_BYTES);
  rows.forEach((row, index) => {
    const centred = row.map((value, column) => value - (mean[column] as number));
    const step = (2 * peak(centred)) / MAX_LEVEL;
    table.writeFloatLE(step, index * ROW_BYTES);
    let offset = index * ROW_BYTES + STEP_BYTES;
    let bits = 0;
    let bitCount = 0;
    for (const value of centred) {
      bits |= Math.round(value / step + MAX_LEVEL / 2) << bitCount;
      bitCount += LEVEL_BITS;
      if (bitCount >= 8) {
        table[offset++] = bits;
        bits >>= 8;
        bitCount -= 8;
      }
    }
  });
  const shards = Array.from({ length: Math.ceil(rows.length / ROWS_A_SHARD) }, (_, shard) =>
    table.subarray(shard * ROWS_A_SHARD * ROW_BYTES, (shard + 1) * ROWS_A_SHARD * ROW_BYTES),
  );
  return { shards, mean };
}
