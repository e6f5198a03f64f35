import { findLatinNames, HAN_COMPANY, HAN_PERSON, hanName, NAMES, type Name } from '../lang/entities';
import { PARTY_FORMS } from '../lang/zh/names';
import { TRAITS } from './cues';

const NEARBY = 48;
const MAX_HAN_PERSON = 3;
const MIN_SHORT_NAME = 2;

const BEFORE_PARTY = new RegExp(`${NAMES.beforeParty.source}[,:：]? ?(?:the )?$`, 'i');
const AFTER_PARTY = new RegExp(`^(?:['’]s)? ?(?:${NAMES.afterParty.source}|${NAMES.company.source})`, 'i');
const RELATION = `(?:${TRAITS.family.source}|${TRAITS.colleague.source})`;
const BEFORE_PERSON = new RegExp(`${RELATION}(?: ?${NAMES.called.source})?,? ?$`, 'i');
const APPOSITION = new RegExp(`${RELATION},? ?$`, 'i');
const AFTER_PERSON = new RegExp(`^,? ?${NAMES.isOur.source} ?(?:\\w+ )?${RELATION}`, 'i');
const HAN_PERSON_NAME = new RegExp(HAN_PERSON, 'u');
const HAN_PARTY = new RegExp(
  [
    PARTY_FORMS.lettered,
    HAN_COMPANY,
    `(?<=${PARTY_FORMS.before})\\p{Script=Han}{2,6}(?=$|\\P{Script=Han})`,
    `${hanName(4)}(?=${PARTY_FORMS.after})`,
  ].join('|'),
  'gu',
);
const MAY_NAME_HAN_PARTY = new RegExp(`${PARTY_FORMS.lettered}|${PARTY_FORMS.before}|${PARTY_FORMS.after}`);

function surroundings(text: string, name: Name): [before: string, after: string] {
  const end = name.start + name.text.length;
  return [text.slice(Math.max(0, name.start - NEARBY), name.start), text.slice(end, end + NEARBY)];
}

function isPerson(text: string, name: Name): boolean {
  const [before, after] = surroundings(text, name);
  if (BEFORE_PERSON.test(before) || AFTER_PERSON.test(after)) return true;
  const isHanPerson = name.text.length <= MAX_HAN_PERSON && HAN_PERSON_NAME.test(`叫${name.text}`);
  return (isHanPerson || NAMES.givenName.opening.test(name.text)) && !BEFORE_PARTY.test(before);
}

/** Where someone works is a fact about them, and not what the chat's work is for. */
const isEmployer = (text: string, name: Name): boolean =>
  NAMES.employedBy.closing.test(surroundings(text, name)[0].trimEnd());

function isParty(text: string, name: Name): boolean {
  const isCommonTerm = [NAMES.generic, TRAITS.work, TRAITS.colleague].some((cue) =>
    cue.whole.test(name.text),
  );
  if (isCommonTerm || NAMES.tool.opening.test(name.text)) return false;
  const [before, after] = surroundings(text, name);
  if (BEFORE_PARTY.test(before) || AFTER_PARTY.test(after) || NAMES.company.closing.test(name.text))
    return true;
  const isTurnedTo =
    NAMES.turningTo.whole.test(before.trimEnd()) && /^[,:，：]| (?:we|they|the)\b/.test(after);
  return isTurnedTo || NAMES.partyVerb.opening.test(after.trimStart());
}

function findKnown(text: string, known: readonly string[]): Name[] {
  const lowered = text.toLowerCase();
  return known.flatMap((subject) => {
    const sought = shortForm(subject);
    const start = lowered.indexOf(sought);
    if (start < 0 || sought === '') return [];
    const isInWord = (at: number) => at > 0 && /^\w\w$/.test(lowered.slice(at - 1, at + 1));
    return isInWord(start) || isInWord(start + sought.length) ? [] : [{ text: subject, start }];
  });
}

const shortForms = new Map<string, string>();
const MAX_SHORT_FORMS = 5000;

/** People shorten "Acme Corp" to "acme" and 华星科技 to 华星. */
function shortForm(subject: string): string {
  const cached = shortForms.get(subject);
  if (cached !== undefined) return cached;
  const short = subject.replace(NAMES.company.closing, '').trim();
  const form = (short.length >= MIN_SHORT_NAME ? short : subject).toLowerCase();
  if (shortForms.size >= MAX_SHORT_FORMS) shortForms.clear();
  shortForms.set(subject, form);
  return form;
}

function findHanParties(text: string): Name[] {
  if (!NAMES.company.anywhere.test(text) && !MAY_NAME_HAN_PARTY.test(text)) return [];
  return [...text.matchAll(HAN_PARTY)]
    .map((match) => ({ text: match[0], start: match.index }))
    .filter((name) => !NAMES.ordinary.opening.test(name.text));
}

/** Most sentences have no capital but their first, on a plain word, and need no closer look. */
const mayNameLatinParty = (text: string): boolean =>
  /.[A-Z]\w/.test(text) || !NAMES.ordinary.opening.test(text);

/** "Project Kite" is Kite. */
function withoutRole({ text, start }: Name): Name {
  const role = /^(?:Client|Customer|Project) (?=\w\w)/.exec(text)?.[0] ?? '';
  return { text: text.slice(role.length), start: start + role.length };
}

/** The first client, product or project that a text names. A known one keeps its stored spelling. */
export function findParty(text: string, known: readonly string[]): string | undefined {
  const latin = mayNameLatinParty(text) ? findLatinNames(text).map(withoutRole) : [];
  const introduced = [...findHanParties(text), ...latin.filter((name) => isParty(text, name))];
  const parties = [...findKnown(text, known), ...introduced.filter((name) => !isEmployer(text, name))];
  return parties.filter((name) => !isPerson(text, name)).sort((a, b) => a.start - b.start)[0]?.text;
}

/** The person whom a text introduces or opens with. */
export function findPerson(text: string): string | undefined {
  const introduced = findLatinNames(text).find((name) => {
    const [before, after] = surroundings(text, name);
    const opens = name.start === 0 && NAMES.givenName.opening.test(name.text);
    // In "my boss is Helen" the name is a value, which a later "my boss is Ian" must be able to replace.
    return opens || AFTER_PERSON.test(after) || APPOSITION.test(before);
  });
  const han = HAN_PERSON_NAME.exec(text);
  return (
    introduced?.text ?? (han && !NAMES.called.closing.test(text.slice(0, han.index)) ? han[0] : undefined)
  );
}
