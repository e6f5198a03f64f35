import { NEW_CHAT } from '../chat/state';
import { isNamedBy } from '../core/targets';
import { REDACTED } from '../judge/exact/secrets';
import type { ForgetRequest, Judge, Reading } from '../judge/judge';
import type { Span } from '../lang/text';
import { type KeptMessage, spansOf } from './chat';
import { maskSpans, maskWords } from './mask';

/** A passage is read with so much of what comes before it, which may announce a secret. */
const LEAD_IN = 80;
const NO_OPTIONS = { minConfidence: 0, examples: [], knownSubjects: [] };

/** One passage of one message. */
export interface Unchecked {
  message: KeptMessage;
  row: number;
}

export interface Finding extends Unchecked {
  secrets: Span[];
}

/** In the order in which they were said, so that a secret is known before its repeats are passed. */
export const uncheckedIn = (messages: readonly KeptMessage[]): Unchecked[] =>
  messages.flatMap((message) => message.ends.map((_, row) => ({ message, row })).slice(message.checked));

export async function findSecretsIn(judge: Judge, { message, row }: Unchecked): Promise<Finding> {
  const [start, end] = spansOf(message)[row] as Span;
  const from = Math.max(0, start - LEAD_IN);
  const turn = {
    text: message.text.slice(from, end),
    at: Date.now(),
    pasted: [],
    state: NEW_CHAT,
    verbatim: true,
  };
  const [reading] = await judge.read([turn], NO_OPTIONS);
  return { message, row, secrets: reading?.secrets.map(([a, b]) => [from + a, from + b]) ?? [] };
}

/** The earlier turns of its own chat that a request means, whether or not a memory came of them. */
function turnsMeant({ topic, recent }: ForgetRequest, turn: number, all: readonly KeptMessage[]): number[] {
  const named = all
    .filter((one) => one.speaker === 'user' && one.turn < turn && isNamedBy(topic, one.text))
    .map((one) => one.turn);
  return recent ? [named.at(-1) ?? turn - 1] : named;
}

/** The turns not to keep after this reading of one: itself, if it is off the record or asks to forget, and what it means. */
export function unwantedTurns(
  { forget, offRecord }: Pick<Reading, 'forget' | 'offRecord'>,
  turn: number,
  all: readonly KeptMessage[],
): number[] {
  if (forget && !forget.unsure) return [...turnsMeant(forget, turn, all), turn];
  return forget || offRecord ? [turn] : [];
}

/** As `unwantedTurns`, for a message that we may not have seen being sent. */
export async function findUnwanted(
  judge: Judge,
  { speaker, text, turn }: KeptMessage,
  all: readonly KeptMessage[],
): Promise<number[]> {
  if (speaker !== 'user') return [];
  const [reading] = await judge.read([{ text, at: Date.now(), pasted: [], state: NEW_CHAT }], NO_OPTIONS);
  return unwantedTurns(reading ?? {}, turn, all);
}

/** Masks the secrets in the whole chat, and counts the passage as checked, unless its message has been replaced. */
export function withFinding(
  messages: readonly KeptMessage[],
  { message: read, row, secrets }: Finding,
): KeptMessage[] {
  const marked = messages.map((message) =>
    message.key === read.key && message.checked === row && message.text.length === read.text.length
      ? { ...message, text: maskSpans(message.text, secrets, REDACTED), checked: row + 1 }
      : message,
  );
  const values = secrets.map((span) => read.text.slice(...span));
  return maskWords(marked, values, REDACTED);
}
