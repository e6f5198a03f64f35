import { VALUE_CLASSES, type ValueClass } from '../../lang/change-vocabulary';
import type { Claim, Term } from './claims';
import { QUANTITY_SLOTS } from './quantities';
import { currentTerms, formerTerms, isAmong, isMentioned } from './terms';

/** One slot that two claims fill with different values. */
export interface Swap {
  slot: string;
  before: Term[];
  after: Term[];
}

/** Two claims laid side by side. */
export interface Difference {
  swaps: Swap[];
  /** Terms in both, other than swapped values. */
  shared: Term[];
  /** Terms in one alone, other than swapped values. */
  onlyOld: Term[];
  onlyNew: Term[];
  /** The new claim names an old value as the one that it leaves. */
  namesOld: boolean;
}

type Capacity = 'one' | 'few' | 'many' | 'quantity';

const SINGLE_QUANTITIES = ['age', 'email', 'telephone'];
/** A bare number may stand for any of these: "moved to 10". */
const MAY_BE_BARE = ['clock', 'duration', 'age', 'percent'];

/** How many values a slot holds at once. Any slot that is no class or quantity is an attribute. */
export function capacityOf(slot: string): Capacity {
  if (slot === 'named') return 'many';
  if (slot === 'version') return 'few';
  if (QUANTITY_SLOTS.includes(slot)) return SINGLE_QUANTITIES.includes(slot) ? 'one' : 'quantity';
  return VALUE_CLASSES[slot as ValueClass] ?? 'one';
}

function valuesOf(terms: Term[], slot: string): Term[] {
  const values = terms.filter((term) => term.slot === slot);
  return values.filter((term) => !values.some((other) => other.key.startsWith(`${term.key}/`)));
}

/** Node 18 and Node 22. */
function areVersions(...sides: Term[][]): boolean {
  const products = sides.flat().map((term) => /^(\D+)\/\d/.exec(term.key)?.[1]);
  return products.every((product) => product !== undefined && product === products[0]);
}

/** 9:00 may be 9 pm. Beside 21:00 it is not, unless "pm" or "in the evening" says so. */
const areOnOneClock = (terms: Term[]): boolean =>
  terms.every(({ slot, text }) => (slot === 'clock' ? /^\d+:\d+$/.test(text) : slot !== 'timeOfDay'));

function findSwaps(old: Term[], incoming: Term[], isCued: boolean): Swap[] {
  const slots = new Set(old.flatMap((term) => term.slot ?? []));
  const isBareFree = !slots.has('amount');
  return [...slots].flatMap((slot) => {
    const before = valuesOf(old, slot);
    let after = valuesOf(incoming, slot);
    if (after.length === 0 && isBareFree && MAY_BE_BARE.includes(slot)) after = valuesOf(incoming, 'amount');
    const isExact = slot === 'clock' && areOnOneClock([...old, ...incoming]);
    const isIn = (term: Term, others: Term[]) =>
      isExact ? others.some(({ key }) => key === term.key) : isAmong(term, others);
    const loses = before.some((term) => !isIn(term, after));
    const gains = after.some((term) => !isIn(term, before));
    // A promotion may only add a word: engineer, senior engineer.
    const isSwap = gains && (loses || (isCued && slot === 'job'));
    return isSwap ? [{ slot: areVersions(before, after) ? 'version' : slot, before, after }] : [];
  });
}

export function differenceOf(old: Claim, incoming: Claim): Difference {
  const oldTerms = currentTerms(old);
  const newTerms = currentTerms(incoming);
  const swaps = findSwaps(oldTerms, newTerms, incoming.cue === 'change');
  const isKept = (term: Term) =>
    !swaps.some(({ before, after }) => before.includes(term) || after.includes(term));
  const former = formerTerms(incoming);
  const left = oldTerms.filter(
    (term) => (term.slot || term.role === 'value') && isAmong(term, former) && !isAmong(term, newTerms),
  );
  const onlyOld = oldTerms.filter((term) => isKept(term) && !isMentioned(term, incoming.terms));
  return {
    swaps,
    shared: oldTerms.filter((term) => isKept(term) && isMentioned(term, newTerms)),
    onlyOld,
    onlyNew: newTerms.filter((term) => isKept(term) && !isMentioned(term, old.terms)),
    namesOld:
      left.some((term) => term.slot) ||
      (left.length > 0 && left.length === former.length && onlyOld.length <= 1),
  };
}
