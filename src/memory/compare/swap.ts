import type { Claim, Term } from './claims';
import { capacityOf, type Difference, differenceOf, type Swap } from './difference';
import { isDay, isNamedSubject, isQualifier, isTaste, sphereOf, TIMING } from './terms';
import { isHan } from './units';
import { doubt, type Verdict } from './verdict';

/** These belong to a person, so "the office is in Leeds" says nothing of where the user lives. */
const PERSONAL = [
  'name',
  'age',
  'job',
  'employer',
  'workplace',
  'residence',
  'hometown',
  'degree',
  'diet',
  'relationship',
];
/** Every other word beside these says whose it is: "a dog named Rex", "the lead on billing". */
const RELATIVE = ['name', 'lead', 'setting', 'favourite'];
/** These have many tools at once, so having one of them as a subject doesn't say which tool is meant. */
const GROUPS = ['team', 'company', 'project', '项目'];

interface Pair extends Difference {
  old: Claim;
  incoming: Claim;
  /** What says which thing is meant, in one claim alone. */
  oldQualifiers: Term[];
  newQualifiers: Term[];
}

/** Whether `incoming` gives a new value for the thing that `old` is about. Both have one owner and polarity. */
export function judgeSwap(old: Claim, incoming: Claim): Verdict {
  const difference = differenceOf(old, incoming);
  const isRelative = difference.swaps.some(({ slot }) => RELATIVE.includes(slot));
  const areTools =
    incoming.cue === 'change' && difference.swaps.some(({ slot }) => capacityOf(slot) === 'few');
  // A day tells two things apart ("the Q3 budget", "the Q4 budget") only if both name one.
  const daysDiffer = difference.onlyOld.some(isDay) && difference.onlyNew.some(isDay);
  const qualifies = (term: Term) =>
    (isQualifier(term) || (isRelative && !term.slot)) &&
    (daysDiffer || !isDay(term)) &&
    !(areTools && GROUPS.includes(term.key));
  const pair: Pair = {
    ...difference,
    old,
    incoming,
    oldQualifiers: difference.onlyOld.filter(qualifies),
    newQualifiers: difference.onlyNew.filter(qualifies),
  };
  if (incoming.isAddition && !pair.namesOld && incoming.cue !== 'change') return 'distinct';
  if (pair.oldQualifiers.length > 0 && pair.newQualifiers.length > 0)
    return pair.namesOld ? 'unsure' : 'distinct';
  if (old.isNegated && !pair.swaps.some(({ slot }) => capacityOf(slot) === 'quantity')) return 'distinct';

  const verdict = judgeValues(pair);
  return losesMore(pair) || pair.swaps.some(isVague) ? doubt(verdict) : verdict;
}

/** "I live for music" gives no home. Chinese has no capitals to tell a name by, so it gets the benefit. */
const isVague = ({ slot, before, after }: Swap): boolean =>
  ['residence', 'hometown', 'employer', 'setting'].includes(slot) &&
  [before, after].some((terms) => !terms.some((term) => term.isName || term.valueClass || isHan(term.key)));

function judgeValues(pair: Pair): Verdict {
  const { old, incoming, oldQualifiers, newQualifiers } = pair;
  if (pair.namesOld)
    return newQualifiers.length === 0 && (incoming.cue || bothPrefer(pair)) ? 'changed' : 'unsure';
  const swaps = pair.swaps.filter((swap) => isAboutOneThing(swap, pair));
  if (isBareCorrection(pair) || announcesChange(pair)) return 'unsure';
  if (swaps.length === 0) return pair.swaps.length === 0 ? judgeUnknownValues(pair) : 'distinct';

  const isSingle = swaps.some(({ slot }) => capacityOf(slot) === 'one');
  const isPastime =
    incoming.cue !== 'change' && swaps.every(({ slot }) => slot === 'sport' || slot === 'food');
  const isOpenEnded = isPastime || [old, incoming].some(({ verb }) => verb === 'like' || verb === 'know');
  if (isOpenEnded && !isSingle) {
    const isOneTaste = (isTaste(old) && isTaste(incoming)) || (pair.shared.length > 0 && !isPastime);
    return incoming.cue && isOneTaste && incoming.verb !== 'know' ? 'unsure' : 'distinct';
  }
  if (!incoming.cue) return judgeUncued(swaps, pair);

  const isElliptic = oldQualifiers.length === 0 || pair.shared.some(isQualifier);
  const hasOtherWords = pair.onlyOld.some((term) => !term.slot) && pair.onlyNew.some((term) => !term.slot);
  if (hasOtherWords && pair.shared.length === 0 && incoming.cue === 'now' && !isPersonal(swaps))
    return 'distinct';
  const isCertain = isElliptic && newQualifiers.length === 0 && (!hasOtherWords || isPersonal(swaps));
  return isCertain && !swaps.some((swap) => isDoubtfulMove(swap, incoming)) ? 'changed' : 'unsure';
}

/** "Make that 450k" must correct something, but doesn't say what. */
const isBareCorrection = ({ incoming, swaps, shared, onlyNew }: Pair): boolean =>
  incoming.cue === 'change' &&
  incoming.attributes.length === 0 &&
  shared.length + onlyNew.length === 0 &&
  swaps.some(({ slot }) => capacityOf(slot) === 'quantity');

/** "I took a new job" or 我搬家了 ends the old value, though the new one isn't said or can't be read. */
function announcesChange({ old, incoming, swaps, newQualifiers, shared }: Pair): boolean {
  const isFilled = (attribute: string) => incoming.terms.some((term) => term.slot === attribute);
  const held = old.attributes.map(sphereOf);
  const isNews = incoming.cue === 'change' && swaps.length + newQualifiers.length + shared.length === 0;
  return (
    isNews &&
    incoming.attributes.some((attribute) => held.includes(sphereOf(attribute)) && !isFilled(attribute))
  );
}

const isPersonal = (swaps: Swap[]): boolean => swaps.some(({ slot }) => PERSONAL.includes(slot));

/** "I moved to Zettlr" may be no town. */
const isDoubtfulMove = ({ slot, after }: Swap, incoming: Claim): boolean =>
  slot === 'residence' && incoming.verb !== 'be' && !after.some((term) => term.valueClass === 'place');

/** Two databases are rivals by their kind. Two dates, two names or two colours need a topic in common. */
function isAboutOneThing({ slot }: Swap, pair: Pair): boolean {
  const qualifiers = [...pair.oldQualifiers, ...pair.newQualifiers];
  if (PERSONAL.includes(slot) || RELATIVE.includes(slot)) {
    const isOtherSubject = qualifiers.some((term) => term.role === 'subject' || RELATIVE.includes(slot));
    return !isOtherSubject || (RELATIVE.includes(slot) && pair.shared.length > 0);
  }
  const sharesAttribute = pair.old.attributes.some((attribute) =>
    pair.incoming.attributes.includes(attribute),
  );
  const hasTopic = sharesAttribute || pair.shared.some((term) => !TIMING.includes(term.slot ?? ''));
  if (slot === 'programming' || slot === 'drink')
    return hasTopic || pair.incoming.cue !== undefined || bothPrefer(pair);
  const capacity = capacityOf(slot);
  return hasTopic || (capacity !== 'quantity' && capacity !== 'many' && !TIMING.includes(slot));
}

const bothPrefer = ({ old, incoming }: Pair): boolean => old.verb === 'prefer' && incoming.verb === 'prefer';

/** With no word of change, only a thing that has one value can have changed. */
function judgeUncued(swaps: Swap[], pair: Pair): Verdict {
  const { old, incoming, shared } = pair;
  const qualifiers = [...pair.oldQualifiers, ...pair.newQualifiers];
  const isMeasured = shared.some((term) => term.isMeasure);
  if (!isPersonal(swaps)) {
    // "Python on Mondays" and "Go on Fridays" both hold.
    const kinds = new Set(pair.swaps.map(({ slot }) => (TIMING.includes(slot) ? 'timing' : slot)));
    const hasOtherWords = pair.onlyOld.some((term) => !term.slot) && pair.onlyNew.some((term) => !term.slot);
    const sharesTopic = shared.some((term) => !term.slot && !term.isMeasure);
    if (kinds.size > 1) return 'distinct';
    if (hasOtherWords) return sharesTopic && kinds.has('amount') ? 'unsure' : 'distinct';
  }
  if (qualifiers.length > 0) {
    const isOtherCase = qualifiers.some((term) => term.isName || term.role === 'purpose');
    return !isOtherCase && (shared.some(isQualifier) || isPersonal(swaps)) ? 'unsure' : 'distinct';
  }
  const isStated = shared.some(isQualifier) && [old, incoming].every(({ verb }) => verb === 'be' || !verb);
  const isSingle = swaps.some(({ slot }) => {
    const capacity = capacityOf(slot);
    return capacity === 'quantity' ? isMeasured || isStated : capacity === 'one' && slot !== 'job';
  });
  return isSingle && !old.isOwnerAmbiguous ? 'changed' : 'unsure';
}

/** The values are of no known kind, or of two kinds. A stated change to the same topic is still worth a flag. */
function judgeUnknownValues(pair: Pair): Verdict {
  const { old, incoming } = pair;
  const isValue = (term: Term) => !isQualifier(term) && !TIMING.includes(term.slot ?? '');
  const before = pair.onlyOld.filter(isValue);
  const after = pair.onlyNew.filter(isValue);
  if (!incoming.cue || old.isNegated || pair.onlyOld.length === 0 || pair.onlyNew.length === 0)
    return 'distinct';
  if (
    old.verb === 'know' ||
    incoming.verb === 'know' ||
    (old.verb === 'like') !== (incoming.verb === 'like')
  ) {
    return 'distinct';
  }
  const isKnown = (terms: Term[]) => terms.some((term) => term.slot && term.slot !== 'named');
  const areMachines = [before, after].every((terms) =>
    terms.some(({ slot }) => slot === 'system' || slot === 'computer'),
  );
  if (isKnown(before) && isKnown(after))
    return areMachines ||
      pair.shared.some((term) => isQualifier(term) && ![...GROUPS, 'work', 'home'].includes(term.key))
      ? 'unsure'
      : 'distinct';
  const topic = pair.shared.filter((term) => !TIMING.includes(term.slot ?? '') && !isNamedSubject(term));
  const sharesTopic = topic.length > 0 && topic.length * 2 >= pair.onlyOld.length;
  return before.length > 0 && after.length > 0 && sharesTopic ? 'unsure' : 'distinct';
}

/** Superseding would also take away a value that the new claim doesn't touch: "Python and PostgreSQL". */
function losesMore({ swaps, onlyOld }: Pair): boolean {
  const swapped = swaps.flatMap(({ before }) => before);
  const isList = swaps.some(({ before }) => new Set(before.map((term) => term.phrase)).size > 1);
  const isUntouched = (term: Term) =>
    term.slot !== undefined &&
    !TIMING.includes(term.slot) &&
    !swapped.some(({ phrase }) => phrase === term.phrase);
  return isList || onlyOld.some(isUntouched);
}
