import { stemmer } from 'stemmer';
import { STOP_WORDS as ENGLISH_STOP_WORDS } from './en/stop-words';
import { STOP_WORDS as CHINESE_STOP_WORDS } from './zh/stop-words';

/** Stored terms carry this tag. When `contentWords` gives other terms, a test asks for a new one. */
export const TERMS_TAG = 2072345971;

const STOP_WORDS = new Set([...ENGLISH_STOP_WORDS, ...CHINESE_STOP_WORDS]);

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
/** A spaced word may hold an apostrophe or a version's dots, and may end as C++ and C# do. */
const ENDING = String.raw`(?:'[a-z]{1,2}\b|(?:\.\d+)+|\+\+|#(?!\w))?`;
const ASCII_WORD = new RegExp(`[a-z0-9]+${ENDING}`, 'g');
const RUN = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+${ENDING}`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const NOT_ASCII = /[^\t-~]/;
const PLAIN_WORD = /^[a-z]{3,}$/;
/** As in "colour" and "favourite", which then match their American spellings. */
const BRITISH_OUR = /(?<=[a-z]{3})our(?=$|s$|ite|ed|ing|ful)/;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The lower-cased words of a text, in order. */
export function words(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const runs = text.normalize('NFKC').toLowerCase().replaceAll('’', "'").match(RUN) ?? [];
  const found: string[] = [];
  for (const run of runs) {
    if (run.length === 1 || !STARTS_UNSPACED.test(run)) found.push(run);
    else for (const { segment } of segmenter.segment(run)) found.push(segment);
  }
  return found;
}

/** Stemming is most of the cost of loading a store. The cache lasts one task, so no word outlives its memory. */
const stems = new Map<string, string>();

function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem === undefined) {
    if (stems.size === 0) queueMicrotask(() => stems.clear());
    stem = PLAIN_WORD.test(word) ? stemmer(word.replace(BRITISH_OUR, 'or')) : word;
    stems.set(word, stem);
  }
  return stem;
}

/** The form in which a word from `words` is matched, or nothing for a stop word. */
export function termOf(word: string): string | undefined {
  const bare = word.endsWith("'s") ? word.slice(0, -2) : word;
  return STOP_WORDS.has(bare) ? undefined : stemOf(bare);
}

/** The words that carry a text's subject matter, stemmed. */
export function contentWords(text: string): string[] {
  return words(text)
    .map(termOf)
    .filter((term) => term !== undefined);
}
