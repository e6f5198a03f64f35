import { contentWords, words } from '../lang/words';

const HAN = /\p{Script=Han}/gu;
const MARKS = {
  '#question': /[?？]\s*$/,
  '#exclamation': /[!！]\s*$/,
  '#colon': /[:：]/,
  '#name': /[a-z] [A-Z][a-z]/,
};

/** What a text is about. Single characters make up for words that the segmenter cuts in several ways. */
export const topicFeatures = (text: string): Set<string> =>
  new Set([...contentWords(text), ...(text.match(HAN) ?? [])]);

/** How a text is put, which shows most in its small words. */
export function mannerFeatures(text: string): Set<string> {
  const all = words(text);
  const pairs = all.map((word, position) => `${all[position - 1] ?? '^'} ${word}`);
  const marks = Object.entries(MARKS).flatMap(([name, pattern]) => (pattern.test(text) ? name : []));
  return new Set([...all, ...pairs, ...(text.match(HAN) ?? []), ...marks]);
}
