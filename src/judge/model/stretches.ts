import { countTokens, type Span } from '../../lang/text';
import { trimSpan } from '../exact/prose';
import type { Tagged } from './tagged';

/** A token with a lower logit ends a run. */
const KEEP_FROM = -3;
/** A run that stops within so many tokens of its clause's end goes on to it, so that no value is cut. */
const REST_OF_CLAUSE = 5;
/** Runs so close are one fact, with its reason or its other half, unless the model is this sure that they are two. */
const JOIN = { gap: 6, longest: 30, unlessStart: 4 };
/** A shorter stretch says nothing, unless it answers a question. */
const MIN_TOKENS = 3;
const MAX_LENGTH = 400;

const CLAUSE_END = /[,.;!?](?![\p{L}\d])|[，。；！？\n]|(?<=\p{Script=Han}) |$/u;
const SENTENCE_END = /[.。?？\n]/;
const LOOSE_ENDS = /^[\s(（.。!！]+|[\s(（]+$/g;

function joinRuns(tagged: Tagged): Span[] {
  const { text } = tagged;
  const size = (start: number, end: number) => countTokens(text.slice(start, end).trim());
  const runs = tagged.runs('keep', KEEP_FROM, 'start');
  const joined: [number, number][] = [];
  for (const [at, [start, end]] of runs.entries()) {
    const last = joined.at(-1);
    const isJoined =
      last &&
      !SENTENCE_END.test(text.slice(last[1], start)) &&
      size(last[1], start) <= JOIN.gap &&
      size(last[0], end) <= JOIN.longest &&
      tagged.opening([start, end]) < JOIN.unlessStart;
    const clauseEnd = end + text.slice(end).search(CLAUSE_END);
    const isRest = size(end, clauseEnd) <= REST_OF_CLAUSE && clauseEnd <= (runs[at + 1]?.[0] ?? text.length);
    if (isJoined) last[1] = isRest ? clauseEnd : end;
    else joined.push([start, isRest ? clauseEnd : end]);
  }
  return joined;
}

/** Whether the words before a "remember that" are a short reaction, so that "that" must be Claude's. */
export function isMereAssent(tagged: Tagged, span: Span): boolean {
  const words = tagged.text.slice(...span);
  const isShort = span[0] === 0 && countTokens(words) <= MIN_TOKENS && !/\d/.test(words);
  return isShort && tagged.mean('keep', span) < KEEP_FROM;
}

/** The stretches of a message that may be worth keeping, each with the full stop that ends it. */
export function stretchesIn(tagged: Tagged): Span[] {
  const names = tagged.runs('name', 0);
  return joinRuns(tagged).flatMap((span) => {
    // A script without spaces lets a run start inside a name.
    const [opening] = names.find(([from, to]) => from < span[0] && span[0] < to) ?? span;
    const [start, end] = trimSpan(tagged.text, [opening, span[1]]);
    const run = tagged.text.slice(start, /[.。]/.test(tagged.text.charAt(end)) ? end + 1 : end);
    const words = run.replace(LOOSE_ENDS, '');
    const from = start + run.indexOf(words);
    const saysSomething =
      /[\p{L}\p{N}]/u.test(words) && (countTokens(words) >= MIN_TOKENS || tagged.mean('asked', span) > 0);
    return saysSomething && words.length <= MAX_LENGTH ? [[from, from + words.length] as const] : [];
  });
}
