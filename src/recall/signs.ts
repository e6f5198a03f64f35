import { WIDTH } from '../models/catalog';
import { scratchScores } from '../util/scratch';
import { bestSlots } from './best';

/** A vector's signs, a bit for each number, fill this many 32-bit words. */
export const SIGN_WORDS = WIDTH / 32;
const HALF = SIGN_WORDS / 2;
const BYTE_VALUES = 256;
const INT8_MAX = 127;
/** Among this many slots the best stand out so far that half of their signs show it. */
const GIVE_UP_FROM = 20_000;
/** Up to this many slots, an exact scan costs no more than a shortlist. */
const EXACT_SCAN_LIMIT = 400;
/** How many slots the signs shortlist for each one wanted. */
const SHORTLIST_FACTOR = 8;

const scoresFor = scratchScores();

/**
 * What each value of each byte of signs adds to a score. Small integers keep it in the fastest cache, and the
 * compiler reads a constant array with fewer checks.
 */
const GAINS = new Int16Array(SIGN_WORDS * 4 * BYTE_VALUES);

/**
 * Fills `GAINS` for a query vector, and gives the standard deviation of a random vector's score over the first half.
 */
function aim(probe: Float32Array): number {
  const factor = INT8_MAX / Math.max(...probe.map(Math.abs));
  const weights = Int16Array.from(probe, (value) => Math.round(value * factor));
  for (let byte = 0; byte < WIDTH / 8; byte++) {
    const row = byte * BYTE_VALUES;
    const own = weights.subarray(byte * 8, byte * 8 + 8);
    GAINS[row] = -own.reduce((sum, weight) => sum + weight);
    for (let bit = 0; bit < 8; bit++) {
      const flag = 1 << bit;
      const gain = 2 * (own[bit] as number);
      for (let lower = 0; lower < flag; lower++)
        GAINS[row + flag + lower] = (GAINS[row + lower] as number) + gain;
    }
  }
  return Math.hypot(...weights.subarray(0, WIDTH / 2));
}

function gainOf(word: number, place: number): number {
  const row = place * 4 * BYTE_VALUES;
  return (
    (GAINS[row + (word & 255)] as number) +
    (GAINS[row + BYTE_VALUES + ((word >>> 8) & 255)] as number) +
    (GAINS[row + 2 * BYTE_VALUES + ((word >>> 16) & 255)] as number) +
    (GAINS[row + 3 * BYTE_VALUES + (word >>> 24)] as number)
  );
}

/**
 * The probe against the signs of `count` slots. In a very large table, a slot whose first half scores like
 * chance keeps that score, and its second half is not read.
 */
function scoreSigns(signs: Int32Array, count: number, probe: Float32Array): Float32Array {
  const deviation = aim(probe);
  const promising = count < GIVE_UP_FROM ? -WIDTH * INT8_MAX : Math.round(deviation);
  const scores = scoresFor(count);
  for (let slot = 0; slot < count; slot++) {
    const start = slot * SIGN_WORDS;
    let sum = 0;
    for (let place = 0; place < HALF; place++) sum += gainOf(signs[start + place] as number, place);
    if (sum >= promising) {
      for (let place = HALF; place < SIGN_WORDS; place++)
        sum += gainOf(signs[start + place] as number, place);
    }
    scores[slot] = sum;
  }
  return scores;
}

/** The candidates among `count` slots with the largest cosines, best first. Only a shortlist is scored exactly. */
export function nearestSlots(
  signs: Int32Array,
  count: number,
  probe: Float32Array,
  limit: number,
  isCandidate: (slot: number) => boolean,
  cosine: (slot: number) => number,
): number[] {
  const shortlist =
    count <= EXACT_SCAN_LIMIT
      ? Array.from({ length: count }, (_, slot) => slot).filter(isCandidate)
      : bestSlots(scoreSigns(signs, count, probe), limit * SHORTLIST_FACTOR, isCandidate);
  return shortlist
    .map((slot) => ({ slot, score: cosine(slot) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ slot }) => slot);
}
