import { NEW_CHAT, withSubject } from '../chat/state';
import { guardPastes } from '../judge/exact/own-words';
import { REDACTED } from '../judge/exact/secrets';
import type { ChatState, Judge, Reading, ReadOptions, Turn } from '../judge/judge';
import type { Candidate } from '../memory/candidate';
import { paced } from '../util/paced';

/** One call to the judge holds no more than this, so that a draft's recall gets in between. */
const BATCH = { turns: 24, characters: 12_000 };

export interface MaskedReading extends Reading {
  /** The turn's text, as it may be stored. */
  text: string;
}

/** Masks the secrets that the judge found, in the text and in every string of the reading. */
function masked(text: string, reading: Reading): MaskedReading {
  const secrets = reading.secrets.map((span) => text.slice(...span)).filter(Boolean);
  if (secrets.length === 0) return { ...reading, text };
  secrets.sort((a, b) => b.length - a.length);
  const mask = (words: string) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, REDACTED.repeat(secret.length)), words);
  const maskStrings = (_name: string, value: unknown) => (typeof value === 'string' ? mask(value) : value);
  const whole: MaskedReading = JSON.parse(JSON.stringify({ ...reading, text }), maskStrings);
  // A candidate may hold only a part of a secret, which no search for the whole would find.
  const cutsSecret = ({ span: [start, end] }: Candidate) =>
    reading.secrets.some(([from, to]) => (from < start && start < to) || (from < end && end < to));
  // A secret may spell one of our own words, such as "context".
  const candidates = whole.candidates.map((candidate, row) => {
    const { type, stance, section, review } = reading.candidates[row] as Candidate;
    return { ...candidate, type, stance, ...(section && { section }), ...(review && { review }) };
  });
  return { ...whole, candidates: candidates.filter((candidate) => !cutsSecret(candidate)) };
}

function* batches(turns: readonly Turn[]): Generator<Turn[]> {
  let batch: Turn[] = [];
  let characters = 0;
  for (const turn of turns) {
    batch.push(turn);
    characters += turn.text.length;
    if (batch.length < BATCH.turns && characters < BATCH.characters) continue;
    yield batch;
    batch = [];
    characters = 0;
  }
  if (batch.length > 0) yield batch;
}

/** Reads turns that are independent of each other. Every reading passes the guards here, whatever the judge. */
export async function readTurns(
  judge: Judge,
  turns: readonly Turn[],
  options: ReadOptions,
): Promise<MaskedReading[]> {
  const readings: MaskedReading[] = [];
  for await (const batch of paced(batches(turns))) {
    const found = await judge.read(batch, options);
    for (const [row, turn] of batch.entries()) {
      const reading = found[row] as Reading;
      readings.push(masked(turn.text, { ...reading, candidates: guardPastes(reading.candidates, turn) }));
    }
  }
  await checkContexts(judge, readings);
  return readings;
}

/** A context is Claude's words, which were read only as background. One that holds a secret is taken off. */
async function checkContexts(judge: Judge, readings: readonly Reading[]): Promise<void> {
  const answers = readings.flatMap(({ candidates }) => candidates.filter(({ context }) => context));
  if (answers.length === 0) return;
  const described = await readVerbatim(
    judge,
    answers.map(({ context = '' }) => ({ text: context, at: Date.now() })),
  );
  for (const [row, answer] of answers.entries()) if (!described[row]) delete answer.context;
}

export interface Chat {
  turns: readonly Omit<Turn, 'state'>[];
  /** What it has been before these turns. */
  state?: ChatState;
}

/** Reads each chat in order, with its state carried from turn to turn. The nth turns of all share their calls. */
export async function readChats(
  judge: Judge,
  chats: readonly Chat[],
  options: ReadOptions,
): Promise<MaskedReading[][]> {
  const all = chats.map((chat) => ({ ...chat, readings: [] as MaskedReading[] }));
  const isUnread = ({ turns, readings }: (typeof all)[number]) => readings.length < turns.length;
  for (let open = all.filter(isUnread); open.length > 0; open = open.filter(isUnread)) {
    const next = open.map(({ turns, readings, state }) => ({
      ...(turns[readings.length] as Turn),
      state: readings.at(-1)?.state ?? state ?? NEW_CHAT,
    }));
    const found = await readTurns(judge, next, options);
    for (const [row, reading] of found.entries()) open[row]?.readings.push(reading);
  }
  return all.map(({ readings }) => readings);
}

/** Words that are kept as they are. */
export interface Verbatim extends Pick<Turn, 'text' | 'at'> {
  /** What their chat was about. */
  subject?: string;
}

/** Describes each statement. Undefined for those in which the judge finds a secret. */
export async function readVerbatim(
  judge: Judge,
  statements: readonly Verbatim[],
  knownSubjects: readonly string[] = [],
): Promise<(Candidate | undefined)[]> {
  const turns = statements.map(({ text, at, subject }) => {
    const state = subject ? withSubject(NEW_CHAT, subject) : NEW_CHAT;
    return { text, at, pasted: [], state, verbatim: true };
  });
  const readings = await readTurns(judge, turns, { minConfidence: 0, examples: [], knownSubjects });
  return readings.map(({ candidates, secrets }) => (secrets.length > 0 ? undefined : candidates[0]));
}
