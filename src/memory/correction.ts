import { contentWords } from '../lang/words';
import type { Example, Memory } from './record';

const LEFT_OUT = '…';
const NUMBER = /\d+(?:[.,:]\d+)*(?:[km]\b)?/gi;
const NAME = /\p{Lu}[\p{L}'’-]+(?: \p{Lu}[\p{L}'’-]+)*/gu;
const SHARED_START = 3;
/** An edit of more words than this, sharing none with the old text, is a new statement. */
const FRAGMENT_WORDS = 2;

interface Piece {
  text: string;
  index: number;
}

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' });

const wordsIn = (text: string): Piece[] =>
  [...segmenter.segment(text)].flatMap(({ segment, index, isWordLike }) =>
    isWordLike ? { text: segment.toLowerCase(), index } : [],
  );

const matchesIn = (text: string, pattern: RegExp): Piece[] =>
  [...text.matchAll(pattern)].map(({ 0: match, index }) => ({ text: match.toLowerCase(), index }));

const hasContent = ({ text }: Piece): boolean => contentWords(text).length > 0;

/** The share of `words` that `others` has too. */
const shareIn = (words: readonly string[], others: readonly string[]): number =>
  words.filter((word) => others.includes(word)).length / (words.length || 1);

const textsOf = (pieces: Piece[]): string[] => pieces.map(({ text }) => text);

/** The part of `old` that `correction` puts right: a number for a number, a name for a name, or else a word. */
function correctedValue({ text: old, subject }: Memory, correction: string): Piece | undefined {
  const isValue = (piece: Piece) => hasContent(piece) && piece.text !== subject?.toLowerCase();
  const kinds = [
    (text: string) => matchesIn(text, NUMBER),
    (text: string) => matchesIn(text, NAME).filter(isValue),
    (text: string) => wordsIn(text).filter(isValue),
  ];
  const kind = kinds.find((find) => find(old).length > 0 && find(correction).length > 0);
  if (!kind) return undefined;
  const said = textsOf(kind(correction));
  const distance = ({ text }: Piece) => {
    if (said.includes(text)) return -2;
    if (said.some((other) => other.startsWith(text.slice(0, SHARED_START)))) return -1;
    return Math.abs(Math.log(Number.parseFloat(text) / Number.parseFloat(said[0] ?? ''))) || 0;
  };
  return kind(old).reduce((best, piece) => (distance(piece) <= distance(best) ? piece : best));
}

/** What makes a correction understandable: the corrected words without their value, unless it says them again. */
function contextFrom(old: Memory, correction: string): string | undefined {
  const value = correctedValue(old, correction);
  // The context already has a gap from an earlier correction, and this one fills the same gap.
  if (!value || old.context?.includes(LEFT_OUT)) return old.context;
  const rest = old.text.slice(0, value.index) + LEFT_OUT + old.text.slice(value.index + value.text.length);
  const words = textsOf(wordsIn(rest));
  if (words.length === 0 || shareIn(words, textsOf(wordsIn(correction))) > 0.5) return old.context;
  return old.context ? `${old.context} ${rest}` : rest;
}

/** What a correction such as "sorry 650 not 600" takes over from the memory that it puts right. */
export function takenFromCorrected(old: Memory, correction: Memory): Partial<Memory> {
  const { type, label = correction.label, subject = correction.subject } = old;
  return {
    type,
    label,
    subject,
    // It holds words of both, so it counts as checked only if both were.
    section: correction.section && old.section,
    context: contextFrom(old, correction.text) ?? correction.context,
    ...(old.sensitive && { sensitive: true }),
    ...(old.delivery === 'ask' && { delivery: 'ask' }),
  };
}

/** A memory keeps its context through an edit, unless the new words say it themselves, or say something else. */
export function contextAfterEdit({ text: old, context }: Memory, text: string): string | undefined {
  if (!context) return undefined;
  const words = contentWords(text);
  const saysContext = shareIn(contentWords(context), words) >= 0.5;
  const saysOther = wordsIn(text).length > FRAGMENT_WORDS && shareIn(contentWords(old), words) === 0;
  return saysContext || saysOther ? undefined : context;
}

/** What the user's edits have made of words that were extracted from a chat. */
export function exampleOf({ id, text, sources, events }: Memory): Example | undefined {
  const edits = events.filter(({ kind }) => kind === 'edited');
  const [extracted, at] = [edits[0]?.before, edits.at(-1)?.at];
  if (extracted === undefined || at === undefined || !sources.some(({ origin }) => origin === 'chat'))
    return undefined;
  return { memoryId: id, at, text: extracted, corrected: text };
}
