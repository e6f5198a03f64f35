import type { Candidate } from '../memory/candidate';

const LONG_MESSAGE = 2000;

/**
 * An export doesn't mark what was pasted. In a long message the user's own words are usually the first and last
 * paragraphs, so a statement from between them waits for a tick.
 */
export function doubtIfPasted(candidate: Candidate, message: string): Candidate {
  if (message.length < LONG_MESSAGE || candidate.review) return candidate;
  const [start] = candidate.span;
  const isInside =
    message.slice(0, start).includes('\n\n') && message.slice(start).trimEnd().includes('\n\n');
  return isInside ? { ...candidate, review: 'pasted' } : candidate;
}
