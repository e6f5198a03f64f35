import { compileCues } from '../lang/cues';
import { QUESTIONS as EN } from '../lang/en/questions';
import { countTokens } from '../lang/text';
import { contentWords, words } from '../lang/words';
import { QUESTIONS as ZH } from '../lang/zh/questions';

export const QUESTIONS = compileCues(EN, ZH);

/** The models read about this many tokens of a text and no more. */
const WHOLE_TOKENS = 110;
const PART_TOKENS = 48;
const STANDALONE_TERMS = 3;
const FOLLOW_UP_WORDS = 8;
/** A sentence that runs longer than this is cut, so that the end of an unbroken paste is still read. */
const SENTENCE_LENGTH = 240;

const FENCED = /^ *```[\s\S]*?^ *```/gm;
const SENTENCE_END = /(?<=[.!?]) +|(?<=[。！？])/;
const MACHINE_LINE =
  /^\W{0,2}(?:\d{4}-\d\d|\d\d:\d\d|[A-Z][a-z]{2} +\d+ \d\d:|(?:INFO|WARN|WARNING|ERROR|DEBUG|TRACE|FATAL)\b)|^\s+(?:at |File ")|[{};]\s*$|^\s*[<{}]/;
const SYMBOLS = /[=<>{}[\]()|\\/_$#@*+\d]/g;
const TIME_OF_DAY = /\d\d:\d\d:\d\d/;
const MAX_SYMBOL_SHARE = 0.3;

function isProse(sentence: string): boolean {
  const symbols = sentence.match(SYMBOLS)?.length ?? 0;
  return !MACHINE_LINE.test(sentence) && symbols < sentence.length * MAX_SYMBOL_SHARE;
}

/** Of an end that is not prose as a whole, only the words that lie beyond the last symbol. */
function endsOf(sentence: string): string[] {
  const [start, end] = [sentence.slice(0, SENTENCE_LENGTH), sentence.slice(-SENTENCE_LENGTH)];
  const isPlain = (piece: string) => isProse(piece) && !TIME_OF_DAY.test(piece);
  return [
    isPlain(start) ? start : start.split(SYMBOLS)[0] || start,
    isPlain(end) ? end : end.split(SYMBOLS).at(-1) || end,
  ];
}

function sentencesOf(draft: string): string[] {
  return draft
    .replace(FENCED, '')
    .split('\n')
    .flatMap((line) => line.split(SENTENCE_END))
    .flatMap((sentence) => (sentence.length > 2 * SENTENCE_LENGTH ? endsOf(sentence) : sentence))
    .filter((sentence) => sentence.trim());
}

/** As many sentences from the front as make one part, and at least one. */
function takePart(sentences: readonly string[]): string[] {
  let tokens = 0;
  const overflow = sentences.findIndex((sentence) => {
    tokens += countTokens(sentence);
    return tokens > PART_TOKENS;
  });
  return overflow < 0 ? [...sentences] : sentences.slice(0, Math.max(1, overflow));
}

const isRequest = (sentence: string) => /[?？]$/.test(sentence) || QUESTIONS.request.opening.test(sentence);

/**
 * The pieces of a draft that are each read as a prompt: at most three, whatever its length. Logs and code are
 * left out. People put a request before a paste, after it, or now and then between two.
 */
export function partsOf(draft: string): string[] {
  const trimmed = draft.trim();
  const fits = (text: string) => text.length <= 4 * WHOLE_TOKENS && countTokens(text) <= WHOLE_TOKENS;
  if (fits(trimmed) && !trimmed.includes('\n')) return trimmed ? [trimmed] : [];

  const sentences = sentencesOf(trimmed);
  const prose = sentences.filter(isProse);
  const read = prose.length > 0 ? prose : sentences;
  const whole = read.join(' ');
  if (fits(whole)) return whole ? [whole] : [];

  const head = takePart(read);
  const rest = read.slice(head.length).reverse();
  const tail = takePart(rest).reverse();
  // "Plan my trip to Rome" has no mark of a request, and would drown in the talk before it.
  const [last = ''] = rest;
  const closing = contentWords(last).length >= STANDALONE_TERMS ? last : '';
  const request = rest.find(isRequest) ?? head.find(isRequest) ?? closing;
  return [...new Set([head.join(' '), tail.join(' '), request])].filter(Boolean);
}

/** A short follow-up, such as "and for dinner?", together with the turn that it leans on. */
export function followUpOf(draft: string, lastTurn: string | undefined): string | undefined {
  if (!lastTurn || draft.length > SENTENCE_LENGTH) return undefined;
  const isFollowUp = words(draft).length <= FOLLOW_UP_WORDS && QUESTIONS.followUp.opening.test(draft.trim());
  const parts = isFollowUp ? partsOf(lastTurn) : [];
  const leanedOn = parts.findLast(isRequest) ?? parts[0];
  return leanedOn && `${leanedOn} ${draft.trim()}`;
}
