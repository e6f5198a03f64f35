import type { Memory } from './record';

/** Why recall found a memory. */
export type Reason =
  | { route: 'meaning' }
  | { route: 'keyword'; words: string[] }
  | { route: 'time'; phrase: string }
  | { route: 'entity'; entity: string }
  | { route: 'turn'; turn: number };

/** A memory that recall found for a draft. */
export interface Match {
  memory: Memory;
  /** The chance that it helps. */
  score: number;
  reasons: Reason[];
  cold: boolean;
}
