import { contentWords } from '../lang/words';
import { GLOSSARY } from '../lang/zh/glossary';

function readGlossary(): Map<string, string[]> {
  const translations = new Map<string, string[]>();
  const link = (from: string[], to: string[]) => {
    for (const term of from) translations.set(term, [...(translations.get(term) ?? []), ...to]);
  };
  for (const entry of GLOSSARY.trim().split(/\s+/)) {
    const [left = '', right = ''] = entry.split(':');
    const [chinese, english] = [left.split(','), contentWords(right)];
    link(chinese, english);
    link(english, chinese);
  }
  return translations;
}

const TRANSLATIONS = readGlossary();
const LONGEST_WORD = 4;
const HAN_RUN = /\p{Script=Han}{2,}/gu;

/** A Chinese word is looked for in the text too, since the segmenter may have cut it or joined it to another. */
function glossaryWordsIn(text: string): string[] {
  const found: string[] = [];
  for (const run of text.match(HAN_RUN) ?? []) {
    for (let start = 0; start < run.length - 1; start++) {
      for (let length = 2; length <= LONGEST_WORD; length++) found.push(run.slice(start, start + length));
    }
  }
  return found.filter((word) => TRANSLATIONS.has(word));
}

/** The terms that stand for a text's everyday words in the other language. */
export const translationsOf = (text: string, terms: readonly string[]): string[] =>
  [...terms, ...glossaryWordsIn(text)].flatMap((term) => TRANSLATIONS.get(term) ?? []);
