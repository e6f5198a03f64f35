/** The smallest piece of text that the lexicon matches: a word, a run of digits, a Han character or a mark. */
export interface Unit {
  text: string;
  start: number;
  end: number;
}

const LETTER = String.raw`(?:(?!\p{Script=Han})[\p{L}\p{M}])`;
const UNIT = new RegExp(
  String.raw`\p{Script=Han}|(?<=\w|^)'(?:s|m|re|ve|ll|d)\b|${LETTER}+(?:'t\b|\+\+|#)?|\d+|[^\s'"“”「」()（）\-_*\x60]|\n`,
  'giu',
);

export const isHan = (text: string): boolean => /^\p{Script=Han}/u.test(text);

export function splitUnits(text: string): Unit[] {
  return [...text.matchAll(UNIT)].map((match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
}
