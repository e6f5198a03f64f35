import { contentWords } from '../lang/words';
import { checksum } from '../util/checksum';
import { paced } from '../util/paced';

type Counts = Uint8Array | Uint16Array | Uint32Array;

/**
 * One chat's inverted index, in flat arrays that load from the database as they are. It holds hashes and no words.
 * The rows that hold `terms[n]` are `rows[starts[n]]` up to `rows[starts[n + 1]]`, once for each time.
 */
export interface Postings {
  /** Sorted. */
  terms: Uint32Array;
  starts: Counts;
  rows: Counts;
  /** How many terms each row has. */
  lengths: Uint16Array;
}

function narrowest(largest: number) {
  if (largest < 2 ** 8) return Uint8Array;
  return largest < 2 ** 16 ? Uint16Array : Uint32Array;
}

export async function postingsOf(texts: readonly string[]): Promise<Postings> {
  const byTerm = new Map<number, number[]>();
  const lengths = new Uint16Array(texts.length);
  for await (const [row, text] of paced(texts.entries())) {
    const hashes = contentWords(text).map((term) => checksum(term));
    lengths[row] = hashes.length;
    for (const hash of hashes) {
      const rows = byTerm.get(hash);
      if (rows) rows.push(row);
      else byTerm.set(hash, [row]);
    }
  }
  const terms = Uint32Array.from(byTerm.keys()).sort();
  const lists = Array.from(terms, (hash) => byTerm.get(hash) as number[]);
  const rows = lists.flat();
  const starts = new (narrowest(rows.length))(terms.length + 1);
  for (const [at, { length }] of lists.entries()) starts[at + 1] = (starts[at] as number) + length;
  return { terms, starts, rows: new (narrowest(texts.length))(rows), lengths };
}

/** A term's place in `terms`, or -1. */
export function placeOfTerm({ terms }: Postings, hash: number): number {
  let low = 0;
  let high = terms.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((terms[middle] as number) < hash) low = middle + 1;
    else high = middle;
  }
  return terms[low] === hash ? low : -1;
}
