import type { Verdict } from '../comparer';

export type { Verdict };

/** A change that something speaks against is only flagged. */
export const doubt = (verdict: Verdict): Verdict => (verdict === 'changed' ? 'unsure' : verdict);
