import { stemmer } from 'stemmer';
import { CHATTER } from '../../lang/en/change/things';
import type { Claim, Term } from './claims';
import { capacityOf } from './difference';
import { isAmong, isNamedSubject } from './terms';

// Long, run-on texts defeat the reading by roles, so they are compared by the words near a denial or a quantity.
// That is too loose to supersede anything: it can only flag a pair.

/** From this many terms on, a text is run-on. */
const RUN_ON_TERMS = 9;
/** Below this cosine, shared words are chance. */
const MIN_SIMILARITY = 0.72;
/** How many terms on each side count as near. */
const REACH = 5;
const DENIAL = { minShared: 2, minShare: 0.4 };
const QUANTITY = { minShared: 3 };

const IGNORED = new Set(CHATTER.split(',').flatMap((word) => [word.trim(), stemmer(word.trim())]));

const termsOf = (claims: Claim[]): Term[] =>
  claims.flatMap((claim) => claim.terms).filter((term) => !IGNORED.has(term.key) && !isNamedSubject(term));
const kindOf = (term: Term): string => term.slot ?? term.valueClass ?? 'named';
const isQuantity = (term: Term): boolean => capacityOf(kindOf(term)) === 'quantity';
const around = (terms: Term[], index: number): Term[] =>
  terms.slice(Math.max(0, index - REACH), index + REACH + 1);
const countShared = (terms: Term[], others: Term[]): number =>
  new Set(terms.filter((term) => isAmong(term, others)).map((term) => term.key)).size;

export const isRunOn = (claims: Claim[]): boolean =>
  claims.flatMap((claim) => claim.terms).length >= RUN_ON_TERMS;

export function mayConflict(old: Claim[], incoming: Claim[], similarity = MIN_SIMILARITY): boolean {
  if (similarity < MIN_SIMILARITY || !(isRunOn(old) || isRunOn(incoming))) return false;
  const owners = new Set(old.map((claim) => claim.owner));
  if (!incoming.some((claim) => owners.has(claim.owner))) return false;
  return denies(incoming, old) || denies(old, incoming) || changesQuantity(termsOf(old), termsOf(incoming));
}

function denies(claims: Claim[], others: Claim[]): boolean {
  const asserted = termsOf(others.filter((claim) => !claim.isNegated));
  const alsoDenied = termsOf(others.filter((claim) => claim.isNegated));
  return claims.some((claim) => {
    if (!claim.isNegated || !(claim.isNever || claim.isEnded) || claim.isWish) return false;
    const denied = termsOf([claim]).filter((term) => term.role !== 'aside');
    const needed = Math.max(
      DENIAL.minShared,
      denied.length * DENIAL.minShare,
      countShared(denied, alsoDenied) + 1,
    );
    return asserted.some((_, index) => countShared(denied, around(asserted, index)) >= needed);
  });
}

/** The quantities that the other text lacks, each with its unit and the words near it. */
function unmatchedQuantities(terms: Term[], others: Term[]): { unit: string; near: Term[] }[] {
  return terms.flatMap((term, index) => {
    if (!isQuantity(term) || isAmong(term, others)) return [];
    const unit = kindOf(term) === 'day' ? 'day' : kindOf(term) + term.key.replace(/[\d.:]/g, '');
    return [{ unit, near: around(terms, index).filter((other) => !isQuantity(other)) }];
  });
}

function changesQuantity(old: Term[], incoming: Term[]): boolean {
  const after = unmatchedQuantities(incoming, old);
  return unmatchedQuantities(old, incoming).some((before) =>
    after.some(
      ({ unit, near }) => unit === before.unit && countShared(near, before.near) >= QUANTITY.minShared,
    ),
  );
}
