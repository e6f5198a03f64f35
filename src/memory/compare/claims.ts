import type { Attribute, Verb } from '../../lang/change-vocabulary';
import { UNTIL } from '../../lang/en/change/grammar';
import { CHANGE_PARTICLE } from '../../lang/zh/change/things';
import { hasCue, splitClauses } from './clauses';
import { assignRoles, type Placed } from './roles';
import { fillSlots } from './slots';
import { tokenise } from './tokens';

/** A word that names something. With a `slot` it is a value; without, it is part of what the value is of. */
export interface Term extends Placed {
  key: string;
  /** The class that the word has by itself, where it serves as an attribute's value or as a qualifier. */
  valueClass?: string;
}

/** What one clause says. */
export interface Claim {
  /** Whom it is about: empty for the user and their own things. */
  owner: string;
  /** The user may have several such people, so two claims may be about two of them. */
  isOwnerAmbiguous: boolean;
  terms: Term[];
  attributes: Attribute[];
  verb?: Verb;
  isNegated: boolean;
  /** It denies something that once held. */
  isEnded: boolean;
  /** It denies that something ever happened. */
  isNever: boolean;
  /** `change` says outright that something changed; `now` only hints at it. */
  cue?: 'change' | 'now';
  isAddition: boolean;
  isWish: boolean;
  /** Words that only tell two texts apart: "can", "raised", the "from" of "fly from Oslo". */
  nuances: string[];
}

const BUSINESS_PARTIES = ['client', 'vendor'];
const CACHE_SIZE = 500;
const cache = new Map<string, Claim[]>();

export function readClaims(text: string): Claim[] {
  const known = cache.get(text);
  if (known) return known;
  const claims: Claim[] = [];
  for (const clause of splitClauses(tokenise(text)))
    claims.push(readClaim(assignRoles(clause), claims.at(-1)));
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(text, claims);
  return claims;
}

const isTerm = (token: Placed): token is Term => token.key !== undefined;
const isMain = (token: Placed): boolean => token.role === 'subject' || token.role === 'value';

function readClaim(tokens: Placed[], previous: Claim | undefined): Claim {
  invertIfNeeded(tokens);
  introduceIfNeeded(tokens);
  // What the user bought for someone is that person's.
  const isPurchase = tokens.some((token) => token.nuance === 'bought');
  const people = tokens.filter(
    (token) => token.person && (token.role === 'subject' || token.verb || isPurchase),
  );
  const owners = findOwners(tokens, people, previous);
  const own = tokens
    .filter(isTerm)
    .filter((term) => !owners.includes(term) && !(term.isAnaphor && people.includes(term)))
    // A verb with a key of its own, such as "speak", tells two texts apart but is no value.
    .map((term): Term => (term.verb && !term.isMeasure ? { ...term, role: 'aside' } : term));

  const hasSubject = owners.length > 0 || tokens.some((token) => token.isSpeaker);
  const continues =
    previous !== undefined && !hasSubject && !own.some((term) => term.role === 'subject' && !term.slot);
  const inherited = continues
    ? previous.terms.filter((term) => !term.slot && (term.role === 'subject' || term.isMeasure))
    : [];
  const mood = readMood(tokens);
  const verb = readVerb(tokens) ?? (continues ? previous.verb : undefined);
  const isPersonal = previous && !hasSubject && (continues || tokens.some((token) => token.isAnaphor));
  const owner = isPersonal ? previous.owner : owners.map((person) => person.key).join(' ');
  const filled = fillSlots([...inherited, ...own], tokens, { verb, hasOwner: owner !== '' });
  const isFrom =
    !filled.attributes.includes('hometown') &&
    tokens.some((token) => token.marker === 'from' && token.role !== 'former');
  return {
    owner,
    isOwnerAmbiguous: isPersonal
      ? previous.isOwnerAmbiguous
      : owners.some((person) => person.person === 'any'),
    ...filled,
    nuances: [...tokens.flatMap((token) => token.nuance ?? []), ...(isFrom ? ['from'] : [])],
    ...(verb && { verb }),
    ...mood,
  };
}

function findOwners(tokens: Placed[], people: Placed[], previous: Claim | undefined): Placed[] {
  // In 我和老婆住在…, the wife is only company.
  const isCompany = (person: Placed) =>
    tokens.some(
      (token) => token.phrase === person.phrase && (token.marker === 'and' || token.marker === 'with'),
    );
  // "The client meeting" is the user's.
  const isModifier = (person: Placed) => {
    const next = tokens[tokens.indexOf(person) + 1];
    return BUSINESS_PARTIES.includes(person.key ?? '') && next?.key === 'meeting';
  };
  const named = people.filter(
    (person) => !person.isAnaphor && (person.verb || !(isCompany(person) || isModifier(person))),
  );
  return named.length > 0 || previous ? named : people.filter((person) => person.isAnaphor);
}

/** Reads "Sarah is my manager" as "my manager is Sarah". */
function invertIfNeeded(tokens: Placed[]): void {
  const subject = tokens.filter((token) => token.role === 'subject' && token.key);
  const value = tokens.filter((token) => token.role === 'value');
  const isPost = (token: Placed) =>
    token.person || token.attribute === 'lead' || token.attribute === 'favourite';
  const startsWithName = subject.length > 0 && subject.every((token) => token.isName || token.slot);
  const holdsPost = tokens.some((token) => isPost(token) && (token.role === 'value' || token.attribute));
  if (!startsWithName || !holdsPost || value.some((token) => token.isName || token.slot)) return;
  if (!tokens.some((token) => token.verb === 'be' || hasCue(token, 'change') || token.attribute)) return;
  const lastPhrase = (tokens.at(-1)?.phrase ?? 0) + 1;
  for (const token of value) token.role = 'subject';
  for (const token of subject) Object.assign(token, { role: 'value', phrase: lastPhrase });
}

/** Reads "I have a new manager, Ahmed" as "my new manager is Ahmed". */
function introduceIfNeeded(tokens: Placed[]): void {
  const [person, ...names] = tokens.filter((token) => token.key);
  if (person?.person !== 'one' || person.role !== 'value' || person.verb) return;
  if (names.length === 0 || !names.every((token) => token.isName)) return;
  person.role = 'subject';
  for (const token of tokens) {
    if (token.verb) token.verb = 'be';
    if (hasCue(token, 'addition')) token.cues = ['change'];
  }
}

/** The most telling verb: "I am learning" is `know`, and "it is written in" is `use`. */
function readVerb(tokens: Placed[]): Verb | undefined {
  const verbs = tokens.filter(isMain).map((token) => token.verb);
  return (['know', 'like', 'prefer', 'use', 'be', 'say'] as const).find((verb) => verbs.includes(verb));
}

function readMood(
  tokens: Placed[],
): Pick<Claim, 'isNegated' | 'isEnded' | 'isNever' | 'cue' | 'isAddition' | 'isWish'> {
  const main = tokens.filter(isMain);
  const some = (cue: Parameters<typeof hasCue>[1]) => tokens.some((token) => hasCue(token, cue));
  const isExchange =
    tokens.some((token) => token.role === 'former' && token.key) && (some('change') || some('ended'));
  const isChange = some('change') || isExchange;

  const pastAt = tokens.findIndex((token) => hasCue(token, 'past'));
  const isPast = pastAt >= 0 && !isChange && !tokens.slice(0, pastAt).some((token) => token.slot);
  const hasEnded = isPast || (!isExchange && main.some((token) => hasCue(token, 'ended')));
  const negations = main.filter((token) => hasCue(token, 'negation')).length;
  // "It won't ship until July" says when it will.
  const isPutOff =
    tokens.some((token) => token.text.toLowerCase() === UNTIL) &&
    tokens.some((token) => token.slot === 'day');
  const isDenied = negations % 2 === 1 && !isPutOff;
  const isNow = some('now') || tokens.at(-1)?.text === CHANGE_PARTICLE;
  return {
    isNegated: isDenied !== hasEnded,
    isEnded: isDenied ? isNow && !hasEnded : hasEnded,
    ...(isChange ? { cue: 'change' } : some('now') && { cue: 'now' }),
    isNever: some('never'),
    isAddition: some('addition'),
    isWish: main.some((token) => hasCue(token, 'wish')),
  };
}
