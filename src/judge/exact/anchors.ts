import { findDate } from '../../lang/dates';
import { languageOf, type Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import type { Statement } from '../../memory/record';
import { MAX_MEMORY_LENGTH } from '../../memory/record';
import { type Clause, splitClauses } from './clauses';
import { ANCHORS, CLAUSES, INSTRUCTIONS } from './cues';
import { ownSpeech } from './frames';
import { isDirective } from './instructions';
import { overlaps, proseOf, trimSpan } from './prose';
import { REDACTED, tellsSecret } from './secrets';
import { isQuestion, type Sentence, splitSentences } from './sentences';

/** An explicit request to remember: the span of words to keep. */
export interface Anchor {
  span: Span;
  /** Fields that the form of the request sets, such as a label. */
  told?: Partial<Candidate>;
}

interface AnchorInput {
  text: string;
  prose: string;
  at: number;
}

/** What the X of a typed 【记忆锚点-X】 says of the words after it. Any other X is the user's own field name. */
const TAG_MEANINGS = new Map<string, Partial<Statement> | 'ignore'>([
  ['偏好', { type: 'preference' }],
  ['项目', { type: 'context' }],
  ['决策', { type: 'decision' }],
  ['关系', { type: 'entity' }],
  ['身份', { label: 'identity', lasting: true }],
  ['待办', { label: 'todo' }],
  ['事实', { stance: 'fact' }],
  ['意愿', { stance: 'wish' }],
  ['忽略', 'ignore'],
]);

const MAX_ANCHORS = 50;
const POLITE = `(?:${ANCHORS.polite.source}[,，:：]? ?){0,4}`;
const REMEMBER = new RegExp(
  `(?:^|[,，;；] ?| (?=please|and remember))${POLITE}${ANCHORS.remember.source}`,
  'i',
);
const REMEMBER_THAT = new RegExp(`(?:^|[,，;；—-] ?)${POLITE}${ANCHORS.rememberThat.source}[.!。！]?$`, 'i');
const ABOUT = new RegExp(
  `^${ANCHORS.about.source} ?((?:[\\w&.'’-]{1,24} ?){1,4}|[\\u4e00-\\u9fff\\w ]{1,12})[:：]`,
  'i',
);
const TAG = /【记忆锚点[-－—:：]([^【】\n]{1,16})】/g;
const MENTIONS_ANCHOR = new RegExp(
  `${ANCHORS.remember.source}|${ANCHORS.rememberThat.source}|${ANCHORS.about.source}[^:：\\n]{1,100}[:：]|【记忆锚点`,
  'i',
);
const PARAGRAPH_END = /\n[ \t]*\n|【记忆锚点|$/;

/** A clause that merely opens with "how" or "where" is part of what is to be remembered. */
function asksForSomething({ kind, text }: Clause, sentence: Sentence): boolean {
  if (kind !== 'question' || isDirective(text)) return false;
  const isRequest = CLAUSES.runOnAsking.opening.test(text) || CLAUSES.command.opening.test(text);
  return isRequest || isQuestion(sentence.text) || languageOf(text) === 'zh';
}

/** From `from` to the end of its paragraph or line, or to where the user turns to asking for something. */
function extent({ prose }: AnchorInput, from: number, reach: 'line' | 'paragraph'): Span {
  const [start] = trimSpan(prose, [from, prose.length]);
  const rest = prose.slice(start);
  const limit = start + rest.search(reach === 'line' ? /\n|【记忆锚点|$/ : PARAGRAPH_END);
  let end = start;
  for (const sentence of splitSentences(prose, [start, limit])) {
    const isFirst = end === start;
    if (!isFirst && (REMEMBER.test(sentence.text) || ABOUT.test(sentence.text))) break;
    const clauses = splitClauses(prose, sentence);
    if (!isFirst && sentence.line === 0 && clauses[0]?.kind === 'command' && !isDirective(sentence.text))
      break;
    const asks = clauses.findIndex(
      (clause, index) => (index > 0 || !isFirst) && asksForSomething(clause, sentence),
    );
    if (asks >= 0) return [start, clauses[asks - 1]?.span[1] ?? end];
    end = sentence.span[1];
  }
  return [start, end];
}

function findRemember(
  reading: AnchorInput,
  sentence: Sentence,
  previous: Sentence | undefined,
): Anchor | undefined {
  const [start] = sentence.span;
  const trailing = REMEMBER_THAT.exec(sentence.text);
  if (trailing && trailing.index > 0) return { span: [start, start + trailing.index] };
  if (trailing && previous) return isQuestion(previous.text) ? undefined : { span: previous.span };

  const match = REMEMBER.exec(sentence.text);
  if (!match) return undefined;
  const cueEnd = match.index + match[0].length;
  const rest = sentence.text.slice(cueEnd).trimStart();
  const isList = /^[:：]/.test(rest) || rest === '';
  const span = extent(reading, start + cueEnd, isList ? 'paragraph' : 'line');
  const body = reading.prose.slice(...span);
  const isPoliteRequest = /\byou\b/i.test(match[0]) && /that$/i.test(match[0]);
  const isReminiscing = ANCHORS.reminiscing.opening.test(rest) && !/that$/i.test(match[0]);
  if (isReminiscing || (isQuestion(body) && !isPoliteRequest)) return undefined;
  if (isQuestion(body)) return { span: [span[0], span[1] - 1] };
  // Amid other instructions, "Remember, brevity matters" is a figure of speech.
  if (previous && /^,/.test(rest) && !CLAUSES.oneself.anywhere.test(body)) return undefined;
  // "Remember to add a title" belongs to the task in hand, unless it has a date or holds always.
  const isErrand = /^to /i.test(rest);
  if (isErrand && !INSTRUCTIONS.always.anywhere.test(match[0] + body) && !findDate(body, reading.at))
    return undefined;
  return INSTRUCTIONS.thisChat.anywhere.test(body)
    ? { span, told: { review: 'chat-instruction' } }
    : { span };
}

function findAbout(reading: AnchorInput, sentence: Sentence): Anchor | undefined {
  const match = ABOUT.exec(sentence.text);
  const name = match?.[1]?.trim();
  if (!match || !name || ANCHORS.deictic.anywhere.test(name) || ANCHORS.passingField.closing.test(name))
    return undefined;
  const [start] = sentence.span;
  const body = extent(reading, start + match[0].length, 'paragraph');
  const [opening] = splitSentences(reading.prose, body);
  const kind = opening && splitClauses(reading.prose, opening)[0]?.kind;
  if (kind !== 'statement' || CLAUSES.passing.opening.test(opening?.text ?? '')) return undefined;
  return { span: [start, body[1]], told: { label: ANCHORS.self.whole.test(name) ? 'identity' : name } };
}

function findTags(reading: AnchorInput): Anchor[] {
  return [...reading.prose.matchAll(TAG)].slice(0, MAX_ANCHORS).flatMap(({ 0: tag, 1: name = '', index }) => {
    const told = TAG_MEANINGS.get(name) ?? { label: name };
    return told === 'ignore' ? [] : [{ span: extent(reading, index + tag.length, 'line'), told }];
  });
}

/** "My password is ███" leaves nothing worth keeping; a list with one secret in it does. */
function isOnlySecret({ prose, text }: AnchorInput, span: Span): boolean {
  if (!tellsSecret(text.slice(...span))) return false;
  const clauses = splitSentences(prose, span).flatMap((sentence) => splitClauses(prose, sentence));
  const others = clauses.filter((clause) => !text.slice(...clause.span).includes(REDACTED));
  return others.length <= clauses.length - others.length;
}

/** The anchor in pieces that a memory can hold, or none if it has nothing to keep. */
function piecesOf(reading: AnchorInput, { span, told }: Anchor): Anchor[] {
  const [start, end] = trimSpan(reading.text, span);
  if (!/[\p{L}\p{N}]/u.test(reading.text.slice(start, end)) || isOnlySecret(reading, [start, end])) return [];
  const pieces: Anchor[] = [];
  for (let from = start; from < end; ) {
    const limit = Math.min(end, from + MAX_MEMORY_LENGTH);
    const lastBreak = limit < end ? splitSentences(reading.prose, [from, limit]).at(-2)?.span[1] : undefined;
    const to = lastBreak ?? limit;
    pieces.push({ span: trimSpan(reading.text, [from, to]), told });
    from = to;
  }
  return pieces;
}

/** Every request, whether or not it leaves anything to keep. */
function findRequests(reading: AnchorInput): Anchor[] {
  const anchors = findTags(reading);
  const all = splitSentences(reading.prose);
  const ownStarts = new Set(ownSpeech(all).map(({ span }) => span[0]));
  for (const [index, sentence] of all.entries()) {
    if (anchors.length >= MAX_ANCHORS) break;
    const anchor = findRemember(reading, sentence, all[index - 1]) ?? findAbout(reading, sentence);
    if (!anchor || anchors.some(({ span }) => overlaps(span, anchor.span))) continue;
    // Only a request that opens the message, or says "please", outranks a frame such as "translate this:".
    const isOwn =
      index === 0 ? REMEMBER.exec(sentence.text)?.index === 0 : /^(?:please|请)/i.test(sentence.text);
    if (isOwn || ownStarts.has(sentence.span[0])) anchors.push(anchor);
  }
  return anchors.sort((a, b) => a.span[0] - b.span[0]);
}

/** What a message asks to have remembered: "Remember that…", "About X:", 请记住…, 关于X： and 【记忆锚点-X】. */
export function findAnchors(text: string, at: number): Anchor[] {
  if (!MENTIONS_ANCHOR.test(text)) return [];
  const reading = { text, prose: proseOf(text), at };
  return findRequests(reading).flatMap((anchor) => piecesOf(reading, anchor));
}

/** Whether a request to remember held a secret and left no candidate. `read` has the message with all secrets masked. */
export function refusesSecret(
  { text, at }: { text: string; at: number },
  read: { text: string; candidates: readonly Candidate[] },
): boolean {
  if (!read.text.includes(REDACTED)) return false;
  return findRequests({ text, prose: proseOf(text), at }).some(
    ({ span }) =>
      read.text.slice(...span).includes(REDACTED) && !read.candidates.some((one) => overlaps(one.span, span)),
  );
}

/** Whether a request to remember is the first thing in a message. */
export const opensWithRequest = (text: string): boolean =>
  [REMEMBER, ABOUT, TAG].some((pattern) => text.trim().search(pattern) === 0);

/** Whether a message is one line, which asks to remember one thing and says nothing else. */
export function isOnlyRequest(text: string, at: number): boolean {
  const [anchor, ...others] = findAnchors(text, at);
  if (!anchor || others.length > 0 || text.trim().includes('\n')) return false;
  const [before, after] = [text.slice(0, anchor.span[0]), text.slice(anchor.span[1]).trim()];
  if (after.search(REMEMBER_THAT) === 0) return before.trim() === '';
  return opensWithRequest(text) && !/[\p{L}\p{N}]/u.test(after);
}
