import type { Span } from '../lang/text';

/** A text, and the ranges of it that the user didn't type. */
export interface Authored {
  text: string;
  pasted: Span[];
}

export const NO_TEXT: Authored = { text: '', pasted: [] };

/** The one edit that turns `before` into `after`: what they share at the start and at the end is kept. */
function findEdit(before: string, after: string): { start: number; removed: string; inserted: string } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail])
    tail++;
  return {
    start,
    removed: before.slice(start, before.length - tail),
    inserted: after.slice(start, after.length - tail),
  };
}

const MAX_DRIFT = 0.4;

/** `after` is still much the same message as `before`. */
export function isNear(before: string, after: string): boolean {
  if (before === after) return true;
  const { removed, inserted } = findEdit(before, after);
  return Math.max(removed.length, inserted.length) <= after.length * MAX_DRIFT;
}

/** The editor adds and removes marks, markers and list numbers by itself, but never a letter. */
export const lettersOf = (text: string): string => text.replace(/\P{L}+/gu, '');

/**
 * Follows a change of the text, during which the user typed `typedLetters` letters. What their typing can't
 * account for came from elsewhere: a paste, a drop, a restored draft or a script.
 */
export function followChange(previous: Authored, text: string, typedLetters: number): Authored {
  const { start, removed, inserted } = findEdit(previous.text, text);
  const oldEnd = start + removed.length;
  const shift = inserted.length - removed.length;
  const insertedLetters = lettersOf(inserted);
  const newLetters = findEdit(lettersOf(removed), insertedLetters).inserted.length;
  const rewritesPaste =
    insertedLetters.length > typedLetters &&
    previous.pasted.some(([from, to]) => from < oldEnd && to > start);
  const isForeign = newLetters > typedLetters || rewritesPaste;

  const spans: Span[] = [
    ...previous.pasted.map(([from, to]): Span => [from, Math.min(to, start)]),
    [start, isForeign ? start + inserted.length : start],
    ...previous.pasted.map(([from, to]): Span => [Math.max(from, oldEnd) + shift, to + shift]),
  ];
  return { text, pasted: joinSpans(spans.filter(([from, to]) => from < to)) };
}

function joinSpans(inOrder: Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of inOrder) {
    const last = joined.at(-1);
    if (last && last[1] >= span[0]) joined[joined.length - 1] = [last[0], span[1]];
    else joined.push(span);
  }
  return joined;
}
