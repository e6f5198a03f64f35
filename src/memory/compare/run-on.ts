import type { Claim, Term } from './claims';
import { capacityOf } from './difference';
import { isAmong } from './terms';

/** With fewer terms than this, a text's grammar can be trusted, and no looser reading is needed. */
const LONG_TEXT = 9;
const MIN_SHARED = 2;
const MIN_DENIED_SHARE = 0.4;
/** A quantity is told by this many terms on each side of it. */
const REACH = 5;

const termsOf = (claims: Claim[]): Term[] => claims.flatMap((claim) => claim.terms);
const isQuantity = (term: Term): boolean => capacityOf(term.slot ?? 'named') === 'quantity';
const countShared = (terms: Term[], others: Term[]): number =>
  new Set(terms.filter((term) => isAmong(term, others)).map((term) => term.key)).size;

/**
 * Long, run-on texts defeat the reading by roles, so they are compared by the words near a denial or a quantity.
 * That is too loose to supersede anything: it can only flag a pair.
 */
export function mayConflict(old: Claim[], incoming: Claim[]): boolean {
  if (Math.max(termsOf(old).length, termsOf(incoming).length) < LONG_TEXT) return false;
  const owners = new Set(old.map((claim) => claim.owner));
  if (!incoming.some((claim) => owners.has(claim.owner))) return false;
  return denies(incoming, old) || denies(old, incoming) || changesQuantity(termsOf(old), termsOf(incoming));
}

function denies(claims: Claim[], others: Claim[]): boolean {
  const asserted = termsOf(others.filter((claim) => !claim.isNegated));
  const alsoDenied = termsOf(others.filter((claim) => claim.isNegated));
  return claims.some((claim) => {
    if (!claim.isNegated || claim.isWish || claim.verb === 'know') return false;
    const denied = claim.terms.filter((term) => term.role !== 'aside');
    const shared = countShared(denied, asserted);
    return (
      shared >= MIN_SHARED &&
      shared >= denied.length * MIN_DENIED_SHARE &&
      shared > countShared(denied, alsoDenied)
    );
  });
}

function changesQuantity(old: Term[], incoming: Term[]): boolean {
  const unmatched = (terms: Term[], others: Term[]) =>
    terms.flatMap((term, index) => {
      if (!isQuantity(term) || isAmong(term, others)) return [];
      const near = terms.slice(Math.max(0, index - REACH), index + REACH + 1);
      return [{ slot: term.slot, near: near.filter((other) => !isQuantity(other)) }];
    });
  const after = unmatched(incoming, old);
  return unmatched(old, incoming).some((before) =>
    after.some(({ slot, near }) => slot === before.slot && countShared(near, before.near) >= MIN_SHARED),
  );
}
