import { bare, languageOf } from './text';

/** How many characters a fix may change: so many in any text, and one in so many of a long one. */
const ALLOWED = { en: 2, zh: 1, oneIn: 10 };

/** Levenshtein distance. */
function distance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replaced = (row[j] as number) + Number(a[i] !== b[j]);
      next.push(Math.min(replaced, (row[j + 1] as number) + 1, (next[j] as number) + 1));
    }
    row = next;
  }
  return row[b.length] as number;
}

/** Whether `after` is `before` but for spelling, or for words added or cut at its ends. Another number is no typo. */
export function isTypoFix(before: string, after: string): boolean {
  const [a, b] = [bare(before), bare(after)];
  if (!a || !b) return false;
  const numbersOf = (text: string) => text.match(/\p{N}+/gu) ?? [];
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (longer.includes(shorter))
    return numbersOf(shorter).every((number) => numbersOf(longer).some((other) => other === number));
  const allowed = Math.max(ALLOWED[languageOf(a)], shorter.length / ALLOWED.oneIn);
  return numbersOf(a).join() === numbersOf(b).join() && distance(a, b) <= allowed;
}
