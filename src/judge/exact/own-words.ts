import type { Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import { findAnchors, isOnlyRequest, opensWithRequest } from './anchors';
import { pasteOf, SHORT_PASTE } from './pastes';

interface Message {
  text: string;
  at: number;
  pasted: readonly Span[];
}

const forReview = (candidate: Candidate): Candidate => ({ ...candidate, review: 'pasted' });

/** The message with the shape of its pastes, and none of their words. */
const withoutPastedWords = ({ text, pasted }: Message): string =>
  pasted.reduce(
    (rest, [start, end]) =>
      rest.slice(0, start) +
      rest.slice(start, end).replace(/[\p{L}\p{N}]/gu, (letter) => 'x'.repeat(letter.length)) +
      rest.slice(end),
    text,
  );

/**
 * Sends pasted words to review, unless the user typed the request to keep them. The one exception is a short
 * message that is nothing but a request, which is how dictation tools deliver one.
 */
export function guardPastes(candidates: readonly Candidate[], message: Message): Candidate[] {
  const { text, at, pasted } = message;
  if (!candidates.some(({ span }) => pasteOf(span, pasted))) return [...candidates];
  const isDictated = text.length <= SHORT_PASTE && isOnlyRequest(text, at);
  const typedStarts = findAnchors(withoutPastedWords(message), at).map(({ span }) => span[0]);
  const isAskedFor = ({ explicit, span }: Candidate) =>
    explicit && (isDictated || typedStarts.includes(span[0]));
  return candidates.map((one) => (!pasteOf(one.span, pasted) || isAskedFor(one) ? one : forReview(one)));
}

/**
 * For a message of which nobody knows what was pasted. A short first line passes for typed, and so does a short
 * message that opens with a request. Past that, a short message's requests wait for review, and all of a long one.
 */
export function guardUnknownPastes(candidates: readonly Candidate[], text: string): Candidate[] {
  const isShort = text.length <= SHORT_PASTE;
  const firstLineEnd = text.search(/\n|$/);
  const passesForTyped = ({ span, explicit, standing }: Candidate) =>
    (firstLineEnd <= SHORT_PASTE && span[1] <= firstLineEnd) ||
    (isShort && (opensWithRequest(text) || !(explicit || standing)));
  return candidates.map((one) => (passesForTyped(one) ? one : forReview(one)));
}
