import type { Evidence } from './evidence';
import { MANNERS, type Manner } from './manner';
import type { Question } from './question';

/** The relevance that a memory needs, by the manner of the prompt, in a store of up to `BASE_SIZE`. */
export const BARS: Record<'withMeaning' | 'keywordsOnly', Manner> = {
  withMeaning: { general: 0.5, advice: 0.27, ask: 0.22, share: 0.08 },
  keywordsOnly: { general: 0.65, advice: 0.22, ask: 0.15, share: 0.2 },
};
const BASE_SIZE = 30;
/** The best chance match grows with the logarithm of the store's size, and the bar keeps pace. */
export const TUNE = { growth: 0.02, margin: 0.3, slack: 0.1, common: 0.3, rr: 0.01, rrAsk: 0.03 };
const STRICTNESS_RANGE = 0.12;

const COUNTS = { fact: 3, request: 5, confirm: 5, review: 10 };

export function barFor({ meaning, reading }: Evidence, storeSize: number, strictness: number): number {
  const bars = meaning === undefined ? BARS.keywordsOnly : BARS.withMeaning;
  const base = MANNERS.reduce((sum, manner) => sum + reading.manner[manner] * bars[manner], 0);
  return base + TUNE.growth * Math.log(Math.max(1, storeSize / BASE_SIZE)) + STRICTNESS_RANGE * strictness;
}

export interface Scored {
  evidence: Evidence;
  /** How far its relevance lies above the bar; negative if below. It alone decides the gate. */
  clearance: number;
  /** What it is ranked by: the clearance, with the reranker's opinion once that is in. */
  rank: number;
}

export const opens = (scored: readonly Scored[]): boolean => scored.some(({ clearance }) => clearance >= 0);

/** What goes, out of `scored`, best first. Nothing does unless one memory clears the bar. */
export function choose(scored: readonly Scored[], { kind }: Question): Scored[] {
  const passing = opens(scored) ? scored.filter(({ clearance }) => clearance >= -TUNE.slack) : [];
  const [best] = passing;
  if (!best) return [];
  if (kind === 'review') return passing.slice(0, COUNTS.review);
  const plain = best.evidence.reading.manner.ask > 0.5 ? COUNTS.fact : COUNTS.request;
  const close = passing.filter(({ rank }) => rank >= best.rank - TUNE.margin);
  return close.slice(0, kind === 'confirm' ? COUNTS.confirm : plain);
}
