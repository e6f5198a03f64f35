import type { Claim, Term } from './claims';
import { isHan } from './units';

/** `linux` and `linux/ubuntu` may be one thing. `linux/debian` and `linux/ubuntu` are two. */
export const areCompatible = (a: string, b: string): boolean =>
  a === b || a.startsWith(`${b}/`) || b.startsWith(`${a}/`);

export const isAmong = (term: Term, others: Term[]): boolean =>
  others.some((other) => areCompatible(term.key, other.key));

/** Chinese words are cut unevenly from one sentence to the next, so an unknown one may lie inside another. */
export function isMentioned(term: Term, others: Term[]): boolean {
  if (isAmong(term, others)) return true;
  if (term.slot || !isHan(term.key) || term.key.length < 2) return false;
  return others
    .map((other) => other.key)
    .join('')
    .includes(term.key);
}

/** The terms that the claim asserts or denies: not its asides, nor the values that it leaves behind. */
export const currentTerms = (claim: Claim): Term[] =>
  claim.terms.filter((term) => term.role !== 'aside' && term.role !== 'former');

export const formerTerms = (claim: Claim): Term[] => claim.terms.filter((term) => term.role === 'former');

/** A term that says which thing is meant: the `billing` of "the billing database". */
export const isQualifier = (term: Term): boolean =>
  !term.slot && term.key !== 'main' && (term.role !== 'value' || term.isMeasure === true);

/** Two claims about John share no topic by that alone. */
export const isNamedSubject = (term: Term): boolean => term.isName === true && term.role === 'subject';

export const isDay = (term: Term): boolean => (term.slot ?? term.valueClass) === 'day';

/** These slots together make one answer to "when?". */
export const TIMING = ['day', 'clock', 'timeOfDay', 'frequency', 'duration'];

/** One leaves a job and an employer at once. */
export const sphereOf = (attribute: string): string => (attribute === 'job' ? 'employer' : attribute);

export const isTaste = (claim: Claim): boolean => claim.verb === 'like' || claim.verb === 'prefer';
