/**
 * How a prompt is put, which says how likely it is that any memory matters to it.
 * `general` has the same answer for everyone; `advice` has an answer that depends on who asks;
 * `ask` is a question about the user's own affairs; `share` tells of their day.
 */
export const MANNERS = ['general', 'advice', 'ask', 'share'] as const;

/** The chance of each manner. */
export type Manner = Record<(typeof MANNERS)[number], number>;

export const asksFact = ({ ask }: Manner): boolean => ask > 0.5;

/** For a prompt whose cue words leave no doubt. */
export const PLAIN_ASK: Manner = { general: 0, advice: 0, ask: 1, share: 0 };
