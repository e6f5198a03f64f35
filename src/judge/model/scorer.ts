import { dot } from '../../util/dot';
import weights from './scorer.weights.json';

/** What is known of a memory and a draft, and of the other candidates. */
export interface Signals {
  /** Their cosine. Absent when either has no vector yet. */
  meaning: number | undefined;
  /** BM25, from 0 to about 1. */
  keyword: number;
  /** The share of the draft's words that the memory holds, with rare ones counting most. */
  coverage: number;
  /** The log-odds that the draft needs any memory: see `needOf`. */
  need: number;
  /** The memory is about what the draft or its chat is about. */
  onSubject: boolean;
  /** It was said in the period that the draft names, or names a date in it. */
  isThen: boolean;
  /** The mean cosine of the runners-up. */
  crowd: number;
  storeSize: number;
}

const SMALL_STORE = 25;

/** Whether a draft is personal, whatever the store holds: a logistic regression on its vector. */
export const needOf = (vector: Float32Array, { need }: { need: number[] } = weights): number =>
  dot(vector, need) + (need.at(-1) ?? 0);

export function featuresOf(signals: Signals): number[] {
  const { meaning, keyword, coverage, need, onSubject, isThen, crowd, storeSize } = signals;
  const size = Math.log(Math.max(1, storeSize / SMALL_STORE));
  const byWords = [1, keyword, coverage, coverage ** 2, +onSubject, +isThen, size];
  return meaning === undefined ? byWords : [...byWords, meaning, crowd, need];
}

/** The log-odds that a memory helps a draft: a logistic regression, which training/scorer.ts fits. */
export const weigh = (signals: Signals): number =>
  dot(featuresOf(signals), signals.meaning === undefined ? weights.byWords : weights.byMeaning);
