/** `changed` supersedes the older memory. `unsure` keeps both and flags the pair. */
export type Verdict = 'same' | 'changed' | 'unsure' | 'distinct';

/** A change that something speaks against is only flagged. */
export const doubt = (verdict: Verdict): Verdict => (verdict === 'changed' ? 'unsure' : verdict);
