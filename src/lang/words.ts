import { stemmer } from 'stemmer';
import { STOP_WORDS as ENGLISH_STOP_WORDS } from './en/stop-words';
import { STOP_WORDS as CHINESE_STOP_WORDS } from './zh/stop-words';

const STOP_WORDS = new Set([...ENGLISH_STOP_WORDS, ...CHINESE_STOP_WORDS]);

const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}`;
const LETTERS = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;

/** A spaced word may hold an apostrophe or a version's dots, and may end as C++ and C# do. */
const RUN = new RegExp(String.raw`[${UNSPACED}]+|${LETTERS}(?:'[a-z]{1,2}\b|(?:\.\d+)+|\+\+|#(?!\w))?`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const NOT_ASCII = /[^\t-~]/;
const PLAIN_WORD = /^[a-z]{3,}$/;
const POSSESSIVE = /'s$/;

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/** The lower-cased words of a text, in order. */
export function words(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(RUN) ?? [];
  const runs = text.normalize('NFKC').toLowerCase().replaceAll('’', "'").match(RUN) ?? [];
  const found: string[] = [];
  for (const run of runs) {
    if (!STARTS_UNSPACED.test(run)) found.push(run);
    else for (const { segment } of segmenter.segment(run)) found.push(segment);
  }
  return found;
}

/** The form in which a word from `words` is matched, or nothing for a stop word. */
export function termOf(word: string): string | undefined {
  const bare = word.replace(POSSESSIVE, '');
  if (STOP_WORDS.has(bare)) return undefined;
  return PLAIN_WORD.test(bare) ? stemmer(bare) : bare;
}

/** The words that carry a text's subject matter, stemmed. */
export function contentWords(text: string): string[] {
  return words(text)
    .map(termOf)
    .filter((term) => term !== undefined);
}
