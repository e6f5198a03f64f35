import { type Attribute, VALUE_CLASSES, type ValueClass, type Verb } from '../../lang/change-vocabulary';
import type { Claim, Term } from './claims';
import { hasCue } from './clauses';
import { QUANTITY_SLOTS } from './quantities';
import type { Placed } from './roles';
import { isHan } from './units';

interface Clause {
  verb: Verb | undefined;
  hasOwner: boolean;
}

/** A value of one of these classes implies the attribute, so "I'm a nurse" needs no word for "job". */
const IMPLIED: Partial<Record<string, Attribute>> = { phone: 'device', carMake: 'car' };

/** Values of such classes are rivals already, whatever attribute names them. */
const RIVAL_CLASSES = ['one', 'few'];

const NOUNS: Attribute[] = ['car', 'device', 'major', 'lead', 'favourite'];

const isQuantity = (term: Term): boolean => QUANTITY_SLOTS.includes(term.slot ?? '');
const isTopic = (term: Term): boolean => term.role === 'subject' && !term.slot;

/** Decides which terms are values, and of what: an attribute such as `employer`, a class, or a quantity. */
export function fillSlots(
  found: Term[],
  tokens: Placed[],
  clause: Clause,
): Pick<Claim, 'terms' | 'attributes'> {
  const terms = found.map((term) => ({ ...term }));
  const attributes = findAttributes(terms, tokens, clause);
  const kept = attributes.filter((attribute) => claimValue(attribute, terms, tokens));

  const hasValue = terms.some((term) => term.role === 'value' && term.slot);
  for (const term of terms) {
    // In 市场部预算100万, which has no verb, the department says whose budget it is.
    const isHolder = term.slot === 'department' && terms.some((other) => other.isMeasure);
    const isQualifier =
      term.role === 'subject' ? hasValue || isHolder : term.role === 'purpose' && !isQuantity(term);
    if (isQualifier) Object.assign(term, { slot: undefined, valueClass: term.slot });
    else if (term.isName && term.role === 'value') term.slot ??= 'named';
  }
  const [only, ...others] = terms.filter((term) => term.role !== 'aside' && term.key !== 'age');
  if (only?.slot === 'amount' && others.length === 0 && /^\d\d$/.test(only.key)) only.slot = 'age';

  // An attribute with no value still says what the clause is about: "I sold my car".
  const hasNoValue = !terms.some((term) => term.role === 'value' && !isQuantity(term) && !term.isMeasure);
  if (hasNoValue) return { terms, attributes };
  return { terms: [...terms, ...unusedNouns(tokens, kept)], attributes: kept };
}

/** The `car` of "car salesman" is no attribute, but still tells two texts apart. */
const unusedNouns = (tokens: Placed[], used: Attribute[]): Term[] =>
  tokens.flatMap(({ attribute, ...token }) =>
    attribute && NOUNS.includes(attribute) && !used.includes(attribute)
      ? { ...token, key: attribute, role: 'aside' }
      : [],
  );

function findAttributes(terms: Term[], tokens: Placed[], { verb, hasOwner }: Clause): Attribute[] {
  const found = new Set(tokens.flatMap((token) => (token.role === 'aside' ? [] : (token.attribute ?? []))));
  const values = terms.filter((term) => term.role === 'value');
  const isChange = tokens.some((token) => hasCue(token, 'change'));
  const describesPerson = (verb === 'be' || isChange) && !terms.some(isTopic);
  for (const term of terms) {
    const implied = IMPLIED[term.slot ?? ''];
    if (implied && verb !== 'like' && term.role !== 'former') found.add(implied);
  }
  if (describesPerson && values.some((term) => isJobTitle(term, terms))) found.add('job');
  if (describesPerson && values.some((term) => term.slot === 'company')) found.add('employer');
  if (found.has('job') && values.some((term) => term.isName && !isJobPhrase(term.phrase, terms)))
    found.add('employer');

  const isOnly = (test: (term: Term) => boolean | undefined) => values.length > 0 && values.every(test);
  if (describesPerson && found.size === 0) {
    const isOrigin = !isChange && tokens.some((token) => token.marker === 'from');
    if (isOrigin && isOnly((term) => term.slot === 'place' || term.isName)) found.add('hometown');
    else if (isOnly((term) => term.slot === 'place')) found.add('residence');
    else if (hasOwner && values.some((term) => term.isName)) found.add('name');
  }
  // In 单位叫…, the name is the employer's.
  if (found.size > 1) found.delete('name');
  if (terms.some(isTopic) && !values.every((term) => term.slot !== 'place')) found.delete('residence');
  return [...found].sort((a, b) => Number(b === 'job') - Number(a === 'job'));
}

/** An occupation ends its phrase: 翻译 in 翻译服务中心 is part of a firm's name. */
const isJobTitle = (term: Term, terms: Term[]): boolean =>
  term.slot === 'occupation' &&
  terms.findLast((other) => other.phrase === term.phrase && other.slot !== 'day') === term;

const isJobPhrase = (phrase: number, terms: Term[]): boolean =>
  terms.some((term) => term.phrase === phrase && (term.slot === 'job' || isJobTitle(term, terms)));

/** Gives the attribute its value: the first free phrase from where it is named, else the last before that. */
function claimValue(attribute: Attribute, terms: Term[], tokens: Placed[]): boolean {
  const hasValues = terms.some((term) => term.role === 'value');
  const free = terms.filter(
    (term) =>
      (hasValues ? term.role === 'value' : term.role === 'subject' && (term.isName || term.slot)) &&
      (term.slot !== 'duration' || attribute === 'setting') &&
      !term.attribute &&
      !term.isMeasure &&
      term.slot !== 'day' &&
      !isJobPhrase(attribute === 'job' ? -1 : term.phrase, terms),
  );
  const namedAt = tokens.find((token) => token.attribute === attribute)?.phrase ?? 0;
  const isTypical = (term: Term) =>
    attribute === 'job'
      ? isJobTitle(term, terms)
      : IMPLIED[term.slot ?? ''] === attribute || (attribute === 'residence' && term.slot === 'place');
  const first = free.find(isTypical) ?? free.find((term) => term.phrase >= namedAt) ?? free.at(-1);
  const value = free.filter((term) => term.phrase === first?.phrase);
  if (value.length === 0 || !value.some((term) => suits(attribute, term))) return false;

  const isWorkplace = attribute === 'employer' && value.every((term) => term.slot === 'place');
  for (const term of value) {
    Object.assign(term, {
      role: 'value',
      slot: isWorkplace ? 'workplace' : attribute,
      valueClass: term.slot,
    });
  }
  return true;
}

/** "Moved to GitLab" gives no residence, and "work at 9" no employer. */
function suits(attribute: Attribute, { slot, isName, key }: Term): boolean {
  if (attribute === 'lead') return isName === true;
  if (slot === undefined)
    return isName === true || isHan(key) || (attribute !== 'car' && attribute !== 'device');
  switch (attribute) {
    case 'residence':
    case 'hometown':
      return slot === 'place';
    case 'employer':
      return ![
        'workMode',
        'employment',
        'amount',
        'clock',
        'duration',
        'commute',
        'department',
        'programming',
      ].includes(slot);
    case 'job':
      return slot === 'occupation';
    case 'favourite':
    case 'setting':
      return !RIVAL_CLASSES.includes(VALUE_CLASSES[slot as ValueClass]);
    case 'car':
    case 'device':
      return IMPLIED[slot] === attribute;
    default:
      return true;
  }
}
