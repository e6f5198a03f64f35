import { stemmer } from 'stemmer';
import { languageOf } from '../../lang/text';
import { words } from '../../lang/words';
import { CHANGE_PARTICLE, NATIVE_SUFFIX, SURNAMES } from '../../lang/zh/change/things';
import { lookUp, type Sense } from './lexicon';
import { QUANTITY_SLOTS, readQuantity } from './quantities';
import { isHan, splitUnits, type Unit } from './units';

export interface Token extends Sense {
  text: string;
  /** An unknown word that looks like the name of a person or a product. */
  isName?: boolean;
  /** Punctuation that may end a clause. */
  isPause?: boolean;
}

const PAUSE = /^[,.;:!?。—–\n]$/;
const LONGEST_CHINESE_NAME = 3;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** Reads a text as known phrases, quantities and, between them, unknown words. */
export function tokenise(original: string): Token[] {
  const text = original.normalize('NFKC').replaceAll('’', "'");
  const units = splitUnits(text);
  const caseless = languageOf(text) === 'zh';
  const tokens: Token[] = [];
  let unknownHan = '';
  let position = 0;

  for (const [index, unit] of units.entries()) {
    if (unit.start < position) continue;
    const known = readKnown(text, units, index, caseless);
    const isMistaken =
      known &&
      (isPartOfWord(known.sense, text, unit, known.end) || isPersonsName(known.sense, text, unit, known.end));
    const found = isMistaken ? undefined : known;
    position = found?.end ?? unit.end;
    if (!found && isHan(unit.text)) {
      unknownHan += unit.text;
      continue;
    }
    for (const word of readUnknownHan(unknownHan)) append(tokens, word);
    unknownHan = '';
    const token = found
      ? { ...found.sense, text: text.slice(unit.start, position) }
      : readUnknown(unit, text, caseless);
    append(tokens, token);
  }
  for (const word of readUnknownHan(unknownHan)) append(tokens, word);
  return withoutNamesOfKinds(tokens);
}

/** "Our database is MySQL" says no more than "we use MySQL", but "our database is slow" needs its subject. */
function withoutNamesOfKinds(tokens: Token[]): Token[] {
  const isQuantity = ({ slot = '' }: Token) => QUANTITY_SLOTS.includes(slot);
  const hasValue = {
    class: tokens.some((token) => isProductValue(token)),
    quantity: tokens.some((token) => isQuantity(token) || (token.isName && isHan(token.text))),
  };
  return tokens.map((token) => (token.names && hasValue[token.names] ? { ...token, key: undefined } : token));
}

function readKnown(text: string, units: Unit[], index: number, caseless: boolean) {
  const quantity = readQuantity(text, units[index]?.start ?? 0);
  const phrase = lookUp(units, index, caseless);
  const phraseEnd = (phrase && units[index + phrase.length - 1]?.end) ?? 0;
  if (quantity && quantity.end > phraseEnd) {
    return { sense: { slot: quantity.slot, key: quantity.key }, end: quantity.end };
  }
  return phrase && { sense: phrase.sense, end: phraseEnd };
}

/** 和 is no "and" in 和谐, nor 区 a filler in 景区. */
function isPartOfWord(sense: Sense, text: string, { start }: Unit, end: number): boolean {
  const isMood = sense.cues?.some((cue) => cue !== 'change');
  const isSlight = !sense.key && !sense.verb && !isMood && !sense.isSpeaker && !sense.attribute;
  if (!isSlight || text.charAt(start) === CHANGE_PARTICLE || end - start > 1 || !isHan(text.charAt(start)))
    return false;
  const characters = splitUnits(segmenter.segment(text).containing(start)?.segment ?? '');
  return characters.some(
    (_, index) => !lookUp(characters, index, true) && !lookUp(characters, 0, true)?.sense.key,
  );
}

/** In the middle of a sentence, Max and Will are people. */
const isPersonsName = (sense: Sense, text: string, { start }: Unit, end: number): boolean =>
  !sense.slot && !sense.person && /^[a-z] [A-Z][a-z]+$/.test(text.slice(Math.max(0, start - 2), end));

function readUnknown({ text, start, end }: Unit, whole: string, caseless: boolean): Token {
  const isInsideWord = /^\w[.:]\w$/.test(whole.slice(start - 1, end + 1));
  if (PAUSE.test(text)) return { text, isPause: !isInsideWord };
  if (text === '、' || text === '/' || text === '&') return { text, marker: 'and' };
  return { text, key: stemmer(text), isName: /\p{L}/u.test(text) && (caseless || /\p{Lu}/u.test(text)) };
}

function readUnknownHan(run: string): Token[] {
  const parts = words(run);
  const isDictionaryWord = parts.length === 1 && run.length > 1;
  const isName =
    run !== '' && !isDictionaryWord && run.length <= LONGEST_CHINESE_NAME && SURNAMES.includes(run.charAt(0));
  return isName ? [{ text: run, key: run, isName }] : parts.map((part) => ({ text: part, key: part }));
}

/** Joins a version to its product ("Node 20") and reads 北京人 as a hometown. */
function append(tokens: Token[], token: Token): void {
  const last = tokens.at(-1);
  const isProduct = last?.isName ? /[a-z]$/i.test(last.text) && tokens.length > 1 : isProductValue(last);
  if (
    last &&
    isProduct &&
    token.slot === 'amount' &&
    !token.key?.startsWith('-') &&
    /^\d{1,4}(?:\.\d+)*$/.test(token.text)
  ) {
    tokens[tokens.length - 1] = { ...last, key: `${last.key}/${token.text.replaceAll('.', '/')}` };
  } else if (last?.slot === 'place' && token.text === NATIVE_SUFFIX) {
    tokens.push({ text: token.text, attribute: 'hometown' });
  } else {
    tokens.push(token);
  }
}

const isProductValue = (token: Token | undefined): boolean =>
  token?.slot !== undefined && ![...QUANTITY_SLOTS, 'place', 'frequency', 'timeOfDay'].includes(token.slot);
