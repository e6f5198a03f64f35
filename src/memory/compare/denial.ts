import { RULED_OUT } from '../../lang/change-vocabulary';
import type { Claim, Term } from './claims';
import {
  areCompatible,
  currentTerms,
  isDay,
  isMentioned,
  isNamedSubject,
  isQualifier,
  isTaste,
  sphereOf,
  TIMING,
} from './terms';
import type { Verdict } from './verdict';

/** An assertion may hold this many more words than its denial, and still be all about what is denied. */
const FEW_WORDS = 2;

/** How a claim that denies something bears on one that asserts something, whichever came first. */
export function judgeDenial(denial: Claim, assertion: Claim): Verdict {
  const asserted = currentTerms(assertion);
  const saysWhenItEnded = (term: Term) => denial.isEnded && isDay(term) && !isMentioned(term, asserted);
  const denied = currentTerms(denial).filter((term) => !saysWhenItEnded(term));
  const spheres = assertion.attributes.map(sphereOf);
  const sharesAttribute = denial.attributes.some((attribute) => spheres.includes(sphereOf(attribute)));
  if (denial.attributes.length > 0 && spheres.length > 0 && !sharesAttribute) return 'distinct';
  if (denied.length === 0) {
    const isGone = sharesAttribute && (denial.isEnded || denial.verb === 'use') && !isTaste(assertion);
    return isGone && !asserted.some(isQualifier) ? 'changed' : 'distinct';
  }

  const shared = denied.filter((term) => isMentioned(term, asserted));
  if (shared.length === 0) return 'distinct';
  // "John has left" ends some things said of John, but not all.
  if (shared.every(isNamedSubject) && asserted.length > shared.length) return 'distinct';
  const onlyDenied = denied.filter((term) => !shared.includes(term));
  const onlyAsserted = asserted.filter((term) => !isMentioned(term, denied));
  if (onlyDenied.some(isQualifier) && onlyAsserted.some(isQualifier)) {
    return denial.isEnded &&
      shared.some((term) => term.slot && !TIMING.includes(term.slot) && term.slot !== 'amount')
      ? 'unsure'
      : 'distinct';
  }

  // One may use what one doesn't like, or like what one doesn't have.
  const isSameKind =
    isTaste(denial) === isTaste(assertion) && (denial.verb === 'know') === (assertion.verb === 'know');
  if (!isSameKind) {
    const isInstruction = !denial.verb || denial.verb === 'use' || assertion.verb === 'prefer';
    const mayClash = denial.isEnded || (isInstruction && onlyAsserted.length === 0 && denial.verb !== 'like');
    return mayClash && onlyDenied.length === 0 ? 'unsure' : 'distinct';
  }
  if (onlyDenied.length > 0) {
    const isOtherValue = onlyDenied.some(
      (term) => term.slot && onlyAsserted.some(({ slot }) => slot === term.slot),
    );
    const isMostlyShared =
      shared.filter((term) => !isNamedSubject(term)).length >= onlyDenied.length ||
      shared.some((term) => term.slot && term.slot !== 'day');
    return denial.isEnded && isMostlyShared && !isOtherValue ? 'unsure' : 'distinct';
  }
  // "No beef" leaves "I eat meat" true.
  const isNarrower = denied.some((term) => asserted.some(({ key }) => term.key.startsWith(`${key}/`)));
  if (isNarrower) return denial.isEnded ? 'unsure' : 'distinct';

  const saysMore = onlyAsserted.some((term) =>
    term.slot
      ? !asserted.some((other) => other.phrase === term.phrase && isMentioned(other, denied)) &&
        !TIMING.includes(term.slot) &&
        term.slot !== 'amount'
      : term.role === 'subject',
  );
  if (saysMore) return denial.isEnded || onlyAsserted.length <= FEW_WORDS ? 'unsure' : 'distinct';
  // "We sold 3 vans" is an event of its own, and ends nothing.
  const isEvent = denial.isEnded && denied.some((term) => term.slot === 'amount');
  if (onlyAsserted.length <= FEW_WORDS) return isEvent ? 'unsure' : 'changed';
  return denial.isEnded || shared.length > 1 ? 'unsure' : 'distinct';
}

/** "I'm vegetarian" against "I eat chicken". */
export function rulesOut(rule: Claim, other: Claim): boolean {
  if (rule.isNegated || other.isNegated) return false;
  const excluded = currentTerms(rule).flatMap((term) => RULED_OUT[term.key] ?? []);
  const terms = currentTerms(other);
  const isOwnHabit = (other.verb === 'use' || isTaste(other)) && !terms.some(isQualifier);
  return isOwnHabit && terms.some((term) => excluded.some((key) => areCompatible(key, term.key)));
}

/** "Karen left" against "Karen is my boss": the person that one claim names is gone in the other. */
export function endsRelation(old: Claim, incoming: Claim): boolean {
  if (!incoming.isEnded || old.isNegated || old.owner === incoming.owner) return false;
  const gone = [...currentTerms(incoming).map((term) => term.key), incoming.owner].filter(Boolean);
  const named = currentTerms(old).filter((term) => term.person || term.slot === 'name');
  return gone.length === 1 && named.some((term) => term.key === gone[0]);
}
