import { WIDTH } from '../../src/models/catalog';
import { LEVEL_BITS, MAX_LEVEL, ROW_BYTES, ROWS_A_SHARD, STEP_BYTES } from '../../src/models/table';
import { UNIGRAM_MARKS, WORD_START } from '../../src/models/tokenizer';
import { type Matrix, peak, rowOf } from './weights';

interface Piece {
  text: string;
  /** In the publisher's table. */
  row: number;
  score?: number;
}

/** How many longer pieces of other scripts are kept, the commonest first. The package's size sets it. */
const OTHER_PIECES = 45_000;
const ENGLISH_OR_CHINESE = /^[\p{ASCII}\p{Script=Han}\p{P}]*$/u;
const HAN = /\p{Script=Han}/u;

function isEssential({ text }: Piece): boolean {
  const letters = text.replace(WORD_START, '');
  return [...letters].length === 1 || ENGLISH_OR_CHINESE.test(letters) || UNIGRAM_MARKS.includes(text);
}

/** The pieces of a tokenizer.json that we ship. A word whose piece is dropped is spelt with shorter ones. */
export function choosePieces(tokenizerJson: string): Piece[] {
  const vocab: Record<string, number> | [string, number][] = JSON.parse(tokenizerJson).model.vocab;
  if (!Array.isArray(vocab)) {
    return Object.entries(vocab)
      .map(([text, row]) => ({ text, row }))
      .sort((a, b) => a.row - b.row);
  }
  const pieces = vocab.map(([text, score], row) => ({ text, row, score }));
  const others = pieces.filter((piece) => !isEssential(piece)).sort((a, b) => b.score - a.score);
  const dropped = new Set(others.slice(OTHER_PIECES));
  return pieces.filter((piece) => !dropped.has(piece));
}

/**
 * Puts the pieces that our users need in few shards: the marks, those that `english` has too, the Chinese, and
 * then the rest, each commonest first. A vocabulary with no scores is in such an order already.
 */
export function orderByNeed(pieces: Piece[], english: Piece[]): Piece[] {
  const known = new Set(english.map(({ text }) => text));
  const groupOf = ({ text }: Piece) => {
    if (UNIGRAM_MARKS.includes(text)) return 0;
    if (!ENGLISH_OR_CHINESE.test(text.replace(WORD_START, ''))) return 4;
    if (HAN.test(text)) return 2;
    const asInEnglish = text.startsWith(WORD_START) ? text.slice(1) : `##${text}`;
    return known.has(asInEnglish.toLowerCase()) ? 1 : 3;
  };
  if (pieces.some(({ score }) => score === undefined)) return pieces;
  return pieces
    .map((piece) => ({ piece, group: groupOf(piece) }))
    .sort((a, b) => a.group - b.group || (b.piece.score ?? 0) - (a.piece.score ?? 0))
    .map(({ piece }) => piece);
}

/** The shards that src/models/table.ts reads, and the mean that was taken from their rows to narrow them. */
export function writeTable(embeddings: Matrix, pieces: Piece[]): { shards: Buffer[]; mean: Float32Array } {
  const rows = pieces.map(({ row }) => rowOf(embeddings, row));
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
