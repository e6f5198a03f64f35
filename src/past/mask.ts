import type { Tombstones } from '../core/tombstones';
import { overlaps } from '../judge/exact/prose';
import { REDACTED } from '../judge/exact/secrets';
import { splitSentences } from '../judge/exact/sentences';
import type { Span } from '../lang/text';
import { textKey } from '../memory/keys';
import type { Tombstone } from '../memory/record';
import { ERASED, type KeptMessage } from './chat';

const SPACED = String.raw`[\p{Script=Latin}\d]`;
const IS_SPACED = new RegExp(SPACED, 'u');
const MASKED = new RegExp(`${REDACTED}+|${ERASED}+`, 'g');
/** A repeat may be quoted or end otherwise. */
const EDGES = /^[\s"'“‘`]+|[\s"'”’`.,;:!?。，；！？]+$/g;

export function maskSpans(text: string, spans: readonly Span[], mask: string): string {
  return spans.reduce(
    (rest, [start, end]) =>
      rest.slice(0, start) + mask.repeat(rest.slice(start, end).length) + rest.slice(end),
    text,
  );
}

/** Finds words in any case and spacing, but not inside a longer word. */
function patternOf(words: string): RegExp {
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  const before = IS_SPACED.test(words.charAt(0)) ? `(?<!${SPACED})` : '';
  const after = IS_SPACED.test(words.slice(-1)) ? `(?!${SPACED})` : '';
  return new RegExp(before + literal + after, 'giu');
}

/** Masks these words wherever the messages hold them, since a reply often repeats its question. */
export function maskWords(
  messages: readonly KeptMessage[],
  all: readonly string[],
  mask: string,
): KeptMessage[] {
  const patterns = [...new Set(all.map((words) => words.replace(EDGES, '')))]
    .filter((words) => /[\p{L}\p{N}]/u.test(words))
    .sort((a, b) => b.length - a.length)
    .map(patternOf);
  const hide = (text: string, pattern: RegExp) => text.replace(pattern, ({ length }) => mask.repeat(length));
  return messages.map((message) => ({ ...message, text: patterns.reduce(hide, message.text) }));
}

/** The words of `plain` that a kept copy of it has masked with `mask`. */
export function maskedIn(kept: string, plain: string, mask: string): string[] {
  if (kept.length !== plain.length) return [];
  return [...kept.matchAll(MASKED)]
    .filter(([run]) => run.startsWith(mask))
    .map(({ 0: { length }, index }) => plain.slice(index, index + length));
}

/** A soft tombstone only takes back a saving. */
const isDeletion = ({ soft }: Tombstone): boolean => !soft;

const sentencesOf = (text: string): Span[] => splitSentences(text).map(({ span }) => span);

/**
 * Where a message holds words that were saved from it and deleted. Two copies of a message may differ in their
 * spaces, so unless a tombstone's span reads as the text that it hashed, the sentences that it touches go whole.
 */
function deletedSpans({ text, key }: KeptMessage, tombstones: Tombstones): Span[] {
  const widen = (span: Span, { texts = [] }: Tombstone) => {
    const words = text.slice(...span);
    const isExact = words.includes(ERASED.repeat(2)) || texts.includes(textKey(words));
    return isExact ? [span] : sentencesOf(text).filter((sentence) => overlaps(sentence, span));
  };
  return tombstones
    .ofMessage(key)
    .filter(isDeletion)
    .flatMap((tombstone) =>
      tombstone.sources.flatMap((source) => (source.key === key ? widen(source.span, tombstone) : [])),
    );
}

/** Erases what the tombstones cover, with each repeat of it in these messages, and any sentence that was a deleted memory. */
export function withoutDeleted(messages: readonly KeptMessage[], tombstones: Tombstones): KeptMessage[] {
  const words: string[] = [];
  const erased = messages.map((message) => {
    const { text } = message;
    const spans = deletedSpans(message, tombstones);
    words.push(...spans.map((span) => text.slice(...span)));
    const restated = sentencesOf(text).filter((span) =>
      tombstones.ofText(text.slice(...span)).some(isDeletion),
    );
    return { ...message, text: maskSpans(text, [...spans, ...restated], ERASED) };
  });
  return maskWords(erased, words, ERASED);
}
