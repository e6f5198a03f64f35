import type { Side } from './side';

export interface Reading {
  value: number;
  /** Set by a measure that is its own baseline. */
  baseline?: number;
  /** Set by the usual design's recall: the same, with its vectors kept in memory. */
  inMemory?: number;
  /** Further figures, by name, for the report above the JSON. */
  notes?: Record<string, number>;
}

/** `repeats` turns a full run's count of samples into this run's. */
export type Measure = (side: Side, repeats: (count: number) => number, usual: Side) => Promise<Reading>;

/** By nearest rank. */
const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const p95 = (values: number[]): number => percentile(values, 0.95);
export const median = (values: number[]): number => percentile(values, 0.5);
export const percentTrue = (values: boolean[]): number =>
  (100 * values.filter(Boolean).length) / values.length;
