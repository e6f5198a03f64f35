import type { Span } from '../lang/text';

/** A text, and the ranges of it that the user didn't type. */
export interface Authored {
  text: string;
  pasted: Span[];
  /** Those that they didn't paste either: a restored draft, dictation, or the work of a script. */
  unattested: Span[];
}

export const NO_TEXT: Authored = { text: '', pasted: [], unattested: [] };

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

/** Follows a change of the text. What the user's input during it can't account for came from elsewhere. */
export function followChange(
  previous: Authored,
  text: string,
  input: { typedLetters: number; pastedLetters: number },
): Authored {
  const { start, removed, inserted } = findEdit(previous.text, text);
  const oldEnd = start + removed.length;
  const shift = inserted.length - removed.length;
  const insertedLetters = lettersOf(inserted);
  const newLetters = findEdit(lettersOf(removed), insertedLetters).inserted.length;

  function follow(spans: Span[], explained: number): Span[] {
    // The whole text was replaced, and what it shares with the last is chance.
    if (spans.length > 0 && explained > 0 && explained === lettersOf(text).length) return [];
    const rewritesOne =
      insertedLetters.length > explained && spans.some(([from, to]) => from < oldEnd && to > start);
    const isUnexplained = newLetters > explained || rewritesOne;
    const moved: Span[] = [
      ...spans.map(([from, to]): Span => [from, Math.min(to, start)]),
      [start, isUnexplained ? start + inserted.length : start],
      ...spans.map(([from, to]): Span => [Math.max(from, oldEnd) + shift, to + shift]),
    ];
    return joinSpans(moved.filter(([from, to]) => from < to));
  }

  return {
    text,
    pasted: follow(previous.pasted, input.typedLetters),
    unattested: follow(previous.unattested, input.typedLetters + input.pastedLetters),
  };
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
