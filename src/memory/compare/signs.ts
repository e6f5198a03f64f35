import { type Claim, readClaims, type Term } from './claims';
import { capacityOf } from './difference';
import { isAmong, isMentioned, isNamedSubject, isQualifier, sphereOf, TIMING } from './terms';
import { CHANGE_HINTS, topicsOf } from './topics';
import { isHan } from './units';

/** Unrelated texts score about this, and paraphrases about one `COSINE_SPREAD` more. */
const USUAL_COSINE = 0.7;
const COSINE_SPREAD = 0.2;
const USUAL_LENGTH = 5;

/** Kinds of value that a user names in place of one another: an employer, a job title, being freelance. */
const SPHERES: Partial<Record<string, string>> = {
  company: 'employer',
  occupation: 'employer',
  employment: 'employer',
  department: 'employer',
  place: 'residence',
  programming: 'stack',
  mobileKit: 'stack',
  backend: 'stack',
  food: 'diet',
};

/** Topics that name another party, though the arrangement is the user's. */
const DEALINGS = ['supplier', 'contact', 'boss'];

const kindOf = (term: Term): string | undefined => term.valueClass ?? term.slot;
const isTiming = (term: Term): boolean => TIMING.includes(kindOf(term) ?? '');
const isKnownValue = (term: Term): boolean =>
  !isTiming(term) && ['one', 'few'].includes(capacityOf(kindOf(term) ?? 'named'));

function sideOf(claims: Claim[], others: Claim[]) {
  const terms = claims.flatMap((claim) => claim.terms).filter((term) => !term.verb || term.isMeasure);
  const otherTerms = others.flatMap((claim) => claim.terms);
  const otherOwners = others.map((claim) => claim.owner);
  const own = terms.filter((term) => !isMentioned(term, otherTerms) && !otherOwners.includes(term.key));
  // Chinese puts what tells two things apart first. An unknown word after a shared one is likelier a verb.
  const sharedAt = terms.findIndex((term) => !own.includes(term) && isQualifier(term) && !isTiming(term));
  const isPredicate = (term: Term) => isHan(term.text) && sharedAt >= 0 && terms.indexOf(term) > sharedAt;
  const hasOwnSubject = own.some((term) => isQualifier(term) && !isTiming(term) && !isPredicate(term));
  const spheres = [
    ...claims.flatMap((claim) => claim.attributes.map(sphereOf)),
    ...terms.flatMap((term) => SPHERES[kindOf(term) ?? ''] ?? []),
  ];
  const isAboutOther = claims.every(
    ({ owner }) =>
      owner !== '' && !otherOwners.includes(owner) && !otherTerms.some(({ key }) => key === owner),
  );
  const some = (test: (claim: Claim) => unknown) => claims.some(test);
  return { terms, own, spheres, hasOwnSubject, isAboutOther, some };
}

/**
 * Signs that a later text changes an earlier one, or that it doesn't. They lean little on grammar, so they
 * survive wording that the reading by roles gets wrong.
 */
export function signsOf(oldText: string, newText: string, similarity: number): Record<string, number> {
  const [oldClaims, newClaims] = [readClaims(oldText), readClaims(newText)];
  const old = sideOf(oldClaims, newClaims);
  const incoming = sideOf(newClaims, oldClaims);
  const both = (test: (term: Term) => unknown) => old.own.some(test) && incoming.own.some(test);
  const rivals = old.own.filter(
    (term) => kindOf(term) && incoming.own.some((other) => kindOf(other) === kindOf(term)),
  );
  const shared = old.terms.filter((term) => !old.own.includes(term) && !isNamedSubject(term));
  const saysChange = incoming.some((claim) => claim.cue === 'change');
  const isCued = saysChange || incoming.some((claim) => claim.cue || claim.isEnded);
  const sharesSphere = old.spheres.some((sphere) => incoming.spheres.includes(sphere));
  const differIn = (test: (claim: Claim) => boolean) => old.some(test) !== incoming.some(test);
  // One may use what one dislikes.
  const flips = differIn((claim) => claim.isNegated) && !differIn((claim) => claim.verb === 'like');
  const [oldTopics, newTopics] = [topicsOf(oldText), topicsOf(newText)];
  const sharedTopics = oldTopics.filter((topic) => newTopics.includes(topic));
  const sharesTopic = sharedTopics.length > 0;
  const turns = CHANGE_HINTS.turn.anywhere.test(newText);
  const isNews = isCued || turns || CHANGE_HINTS.event.anywhere.test(newText);
  const otherSubjects = old.hasOwnSubject && incoming.hasOwnSubject;
  const cosine = (similarity - USUAL_COSINE) / COSINE_SPREAD;

  const signs = {
    cosine,
    isCued,
    saysChange,
    cuedCosine: isCued ? cosine : 0,
    sharedShare: shared.length / Math.max(1, old.terms.length),
    length: (old.own.length + incoming.own.length) / USUAL_LENGTH,
    sharesWord: shared.some((term) => !isTiming(term)),
    cuedAndSharesWord: isCued && shared.some((term) => !isTiming(term)),
    cuedAndSharesSphere: isCued && sharesSphere,
    isNews,
    cuedOnTopic: isCued && sharesTopic,
    newsOnTopic: isNews && sharesTopic,
    turnsOnTopic: turns && sharesTopic,
    turnsAndSharesWord: turns && shared.some((term) => !isTiming(term)),
    rivalsOnTopic: isNews && rivals.length > 0 && (sharesTopic || shared.length > 0),
    onlyAdds: !turns && !flips && rivals.length === 0 && !saysChange,
    otherTopics: !sharesTopic && oldTopics.length > 0 && newTopics.length > 0,
    newsOfRivals: isNews && rivals.some(isKnownValue),
    rivalValues: rivals.some(isKnownValue),
    cuedRivals: isCued && rivals.some((term) => !isTiming(term)),
    rivalQuantities: rivals.some((term) => capacityOf(kindOf(term) ?? '') === 'quantity'),
    otherKindsOfValue: both(isKnownValue) && !rivals.some(isKnownValue) && !sharesSphere,
    otherSubjects,
    otherSubjectsOfRivals: rivals.length > 0 && otherSubjects,
    otherTimes: both(isTiming) && both((term) => !isTiming(term)),
    otherOwner:
      !sharedTopics.some((topic) => DEALINGS.includes(topic)) &&
      (old.isAboutOther || (incoming.isAboutOther && !CHANGE_HINTS.doneToSpeaker.anywhere.test(newText))),
    flips,
    flipsSharedWords: flips && shared.length > 0,
    deniesOtherValue:
      incoming.some((claim) => claim.isNegated) && !shared.some((term) => isAmong(term, incoming.terms)),
    deniesRival: rivals.some((term) => !isTiming(term)) && newClaims.every((claim) => claim.isNegated),
    restatesAll: old.own.length === 0 && !flips,
    oldIsDenial: old.some((claim) => claim.isNegated) && !flips,
    oldHasEnded: old.some((claim) => claim.isEnded),
    isAddition: incoming.some((claim) => claim.isAddition),
    isWish: differIn((claim) => claim.isWish),
    isOpenEnded:
      incoming.some(({ verb }) => verb === 'like' || verb === 'know') ||
      old.some(({ verb }) => verb === 'know'),
  };
  return Object.fromEntries(Object.entries(signs).map(([name, value]) => [name, Number(value)]));
}
