import { findLatinNames, HAN_COMPANY, HAN_PERSON, hanName, NAMES, type Name } from '../lang/entities';
import { TRAITS } from './cues';

const NEARBY = 48;
const BEFORE_PARTY = new RegExp(`${NAMES.beforeParty.source}[,:：]? ?(?:the )?$`, 'i');
const RETURNING =
  /^(?:(?:ok|okay|now|so),? )?(?:for|about|regarding|re:?|on|at|(?:back|switching|over) to|关于|回到|再说) ?$/i;
const AFTER_PARTY = new RegExp(`^(?:['’]s)? ?(?:${NAMES.afterParty.source}|${NAMES.company.source})`, 'i');
const ACTS = new RegExp(`^ ?${NAMES.partyVerb.source}`, 'i');
const RELATION = `(?:${TRAITS.family.source}|${TRAITS.colleague.source})`;
const BEFORE_PERSON = new RegExp(`${RELATION}(?:['’]s name)?(?: is| ?叫|是)?(?: called| named)?,? ?$`, 'i');
const AFTER_PERSON = new RegExp(`^,? ?(?:is |是)?(?:my|our|我们?的?) ?(?:\\w+ )?${RELATION}`, 'i');
const HAN_PERSON_NAME = new RegExp(HAN_PERSON, 'u');
const HAN_PARTY = new RegExp(
  [
    `(?<![a-z])(?:客户[A-Z甲乙丙丁](?![a-z方])|[A-Z](?:公司|客户|项目))`,
    HAN_COMPANY,
    `(?<=(?:客户|甲方|供应商)(?:是|叫|[:：])|(?:项目|产品)叫)\\p{Script=Han}{2,6}(?=$|\\P{Script=Han})`,
    `${hanName(4)}(?=项目|那边|这个客户|是我们?的?[新大老]?客户)`,
  ].join('|'),
  'gu',
);
const MAX_HAN_PERSON = 3;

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

function isParty(text: string, name: Name): boolean {
  if (NAMES.tool.opening.test(name.text) || NAMES.generic.whole.test(name.text)) return false;
  if (TRAITS.work.whole.test(name.text) || TRAITS.colleague.whole.test(name.text)) return false;
  const [before, after] = surroundings(text, name);
  if (/\bi (?:work|am|was)\b[\w ]* (?:at|for) $/i.test(before)) return false;
  if (BEFORE_PARTY.test(before) || AFTER_PARTY.test(after) || NAMES.company.closing.test(name.text))
    return true;
  return ACTS.test(after) || (RETURNING.test(before) && /^[,:，：]| (?:we|they|the)\b/.test(after));
}

function findKnown(text: string, known: readonly string[]): Name[] {
  const lowered = text.toLowerCase();
  return known.flatMap((subject) => {
    // People shorten "Acme Corp" to "Acme" and 华星科技 to 华星.
    const short = subject.replace(NAMES.company.closing, '').trim();
    const sought = (short.length >= 2 ? short : subject).toLowerCase();
    const start = lowered.indexOf(sought);
    if (start < 0 || sought === '') return [];
    const edges = `${lowered.charAt(start - 1)}${sought.charAt(0)} ${sought.at(-1)}${lowered.charAt(start + sought.length)}`;
    return /\w\w/.test(edges) ? [] : [{ text: subject, start }];
  });
}

function findHanParties(text: string): Name[] {
  if (!NAMES.company.anywhere.test(text) && !/项目|那边|客户|甲方|供应商|产品/.test(text)) return [];
  return [...text.matchAll(HAN_PARTY)]
    .map((match) => ({ text: match[0], start: match.index }))
    .filter(
      ({ text: name, start }) =>
        !NAMES.ordinary.opening.test(name) &&
        !/(?:在|单位[是叫]|就职于|入职了?)$/.test(text.slice(0, start).slice(-4)),
    );
}

/** The first client, product or project that a text names. A known one keeps its stored spelling. */
export function findParty(text: string, known: readonly string[]): string | undefined {
  const introduced = [
    ...findHanParties(text),
    ...findLatinNames(text)
      .map((name) => {
        const role = /^(?:Client|Customer|Project) (?=\w\w)/.exec(name.text)?.[0] ?? '';
        return { text: name.text.slice(role.length), start: name.start + role.length };
      })
      .filter((name) => isParty(text, name)),
  ];
  const parties = [...findKnown(text, known), ...introduced].filter((name) => !isPerson(text, name));
  return parties.sort((a, b) => a.start - b.start)[0]?.text;
}

function findPerson(text: string): string | undefined {
  const introduced = findLatinNames(text).find((name) => {
    const [before, after] = surroundings(text, name);
    const opens = name.start === 0 && NAMES.givenName.opening.test(name.text);
    return opens || (BEFORE_PERSON.test(before) && !/ is $|是$/.test(before)) || AFTER_PERSON.test(after);
  });
  return introduced?.text ?? HAN_PERSON_NAME.exec(text)?.[0];
}

const ONESELF = /\b(?:i|my|me)\b|我(?![们方司])|^(?:always|never|please|as an?)\b/i;
const DEALING =
  /\b(?:budget|deadline|offer|quoted?|contract|price|limit|proposal|invoice|contact)\b|预算|截止|报价|合同|底线|底价|方案|对接/i;

/** About the user or their family, whichever client's chat it was said in. */
function isPersonal(text: string): boolean {
  if (NAMES.otherParty.anywhere.test(text) || DEALING.test(text)) return false;
  const isOfOwnLife = TRAITS.lasting.anywhere.test(text) || TRAITS.manner.anywhere.test(text);
  return ONESELF.test(text) || isOfOwnLife || TRAITS.family.anywhere.test(text);
}

/** Whom a statement is about: the party that it names, or else its chat's, or else a person that it names. */
export function subjectOf(
  text: string,
  chatSubject: string | undefined,
  known: readonly string[],
): string | undefined {
  const party = findParty(text, known) ?? (isPersonal(text) ? undefined : chatSubject);
  return party ?? (TRAITS.identity.anywhere.test(text) ? undefined : findPerson(text));
}

/** What a chat is about once a sentence has been said in it. */
export function nextSubject(
  sentence: string,
  current: string | undefined,
  known: readonly string[],
): string | undefined {
  return findParty(sentence, known) ?? (NAMES.newTopic.anywhere.test(sentence) ? undefined : current);
}
