import { compileCues } from './cues';
import { NAMES as EN } from './en/names';
import { NAME_EDGES, PLACES, SURNAMES, TITLES, NAMES as ZH } from './zh/names';

export const NAMES = compileCues(EN, ZH);

const MAX_ENTITIES = 12;

const LATIN_WORD =
  /(?<![\p{Script=Latin}\d])\.?\p{Script=Latin}[\p{Script=Latin}\d]*(?:[.&-][\p{Script=Latin}\d]+)*(?:\+\+|#)?/gu;
const ADDRESS = /(?<![\w.+-])(?:https?:\/\/[!-~]+|[\w.+-]{1,64}@[\w.-]+)/g;
const SENTENCE_START = /(?:^|[.!?:\n•-] ?)$/;
const ACTS_AS_SUBJECT = /^(?:['’]s\b| (?:is|has|was|will|and|from|[a-z]{2,}(?:ed|[^s]s))\b|[:：])/;
const BESIDE_HAN = /\p{Script=Han}/u;
const HAN_NAME_CHARACTER = `(?:(?!${NAME_EDGES})\\p{Script=Han})`;

/** A Chinese name of two to `longest` characters that runs from one edge word to another. */
export const hanName = (longest: number): string =>
  `(?<=^|[^\\p{Script=Han}]|${NAME_EDGES})${HAN_NAME_CHARACTER}{2,${longest}}?`;

export const HAN_COMPANY = `${hanName(8)}(?:${NAMES.company.source}){1,2}`;
export const HAN_PERSON = `[老小][${SURNAMES}](?![\\p{Script=Han}]{0,1}序)|[${SURNAMES}](?:${TITLES})(?![作程资具是])|(?<=叫|同事|老板|经理|是)[${SURNAMES}]${HAN_NAME_CHARACTER}{1,2}(?=$|[^\\p{Script=Han}]|${NAME_EDGES})`;

const HAN_ENTITY = new RegExp(`${HAN_COMPANY}|${HAN_PERSON}|${PLACES}|(?<=《)[^《》\\n]{1,30}(?=》)`, 'gu');

function isName(word: string, before: string, after: string): boolean {
  if (NAMES.ordinary.whole.test(word)) return word === 'New' && /^ \p{Lu}/u.test(after);
  if (NAMES.tool.whole.test(word) || /.[\p{Lu}+#]|^\p{Lu}.*\d/u.test(word)) return true;
  if (BESIDE_HAN.test(before + after.slice(0, 2))) return true;
  if (!/^\p{Lu}/u.test(word)) return false;
  return !SENTENCE_START.test(before) || ACTS_AS_SUBJECT.test(after) || /^ \p{Lu}\p{Ll}/u.test(after);
}

export interface Name {
  text: string;
  start: number;
}

/** Names in Latin letters. Capitalised neighbours make one name, as in "New York". */
export function findLatinNames(text: string): Name[] {
  const names: Name[] = [];
  const prose = text.replace(ADDRESS, (address) => ' '.repeat(address.length));
  for (const { 0: word, index: start } of prose.matchAll(LATIN_WORD)) {
    const end = start + word.length;
    if (!isName(word, prose.slice(Math.max(0, start - 2), start), prose.slice(end, end + 20))) continue;
    const last = names.at(-1);
    const continues = last && last.start + last.text.length + 1 === start && prose[start - 1] === ' ';
    if (continues && !NAMES.tool.whole.test(word) && !NAMES.tool.whole.test(last.text))
      last.text += ` ${word}`;
    else names.push({ text: word, start });
  }
  return names;
}

/** The people, companies, places and tools that a text names, as it spells them. */
export function findEntities(text: string): string[] {
  const han = (text.match(HAN_ENTITY) ?? []).filter(
    (name) => !NAMES.ordinary.opening.test(name) || name.length === 2,
  );
  const names = [...findLatinNames(text).map((name) => name.text), ...han];
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  return [...distinct.values()].slice(0, MAX_ENTITIES);
}
