import { stateBefore } from '../../chat/state';
import { type MaskedReading, readChats } from '../../core/read';
import { redact, tellsSecret } from '../../judge/exact/secrets';
import type { ChatState, Turn } from '../../judge/judge';
import { plainCandidate } from '../../judge/model/describe';
import { countTokens, normalise } from '../../lang/text';
import type { Candidate, Provenance } from '../../memory/candidate';
import { fullText } from '../../memory/full-text';
import { sourceKey } from '../../memory/keys';
import { MAX_MEMORY_LENGTH } from '../../memory/record';
import { wordingsOf } from '../../memory/tombstone';
import { cleanText } from '../../transfer/clean';
import type { ImportedChat, ListEntry } from '../../transfer/items';
import type { Sighting } from '../../transfer/staging';
import { count, type Tally } from '../../transfer/tally';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import { describeAll } from '../describe';
import type { Engine } from '../engine';
import { identify } from '../message';
import { readOptions } from '../turns/read-options';

/** Nobody types this much: it is a pasted document. */
const MAX_MESSAGE_LENGTH = 100_000;

const SECOND_HAND_CONFIDENCE = 0.8;

/** A message of the user's that is new to the store: block-free and redacted. */
export interface NewMessage {
  text: string;
  provenance: Provenance;
}

/** A date in the future would outrank everything that the user says from now on. */
const saidAt = (at: number | undefined): number => Math.min(at ?? Number.POSITIVE_INFINITY, Date.now());

async function knownKeys(account: Account, chatId: string): Promise<Set<string>> {
  const sources = account.index.inChat(chatId).flatMap((memory) => memory.sources);
  const extracted = sources.filter(({ origin }) => origin !== 'selection').map(({ key }) => key);
  return new Set([...extracted, ...(await account.turnsOf(chatId)).map((turn) => turn.sourceKey)]);
}

/** Leaves out what was seen on the page or imported before, ahead of any work by a model. */
export async function newMessages(account: Account, chat: ImportedChat, tally: Tally): Promise<NewMessage[]> {
  const known = await knownKeys(account, chat.id);
  const projectId = await account.projectOf(chat.id);
  const place = { chatId: chat.id, ...(projectId && { projectId }) };
  const found: NewMessage[] = [];
  for await (const { text: raw, turn, at } of paced(chat.messages)) {
    count(tally, 'messages');
    if (raw.length > MAX_MESSAGE_LENGTH) {
      count(tally, 'tooLong');
      continue;
    }
    const { text, key } = await identify(account, chat.id, raw);
    if (known.has(key)) {
      count(tally, 'known');
    } else if (text.trim()) {
      count(tally, 'tokens', countTokens(text));
      found.push({
        text,
        provenance: { key, at: saidAt(at), origin: 'import', speaker: 'user', ...place, turn },
      });
    }
  }
  return found;
}

/** Reads each message in its chat. A chat's messages must come together, and in order. */
export async function readAll(
  engine: Engine,
  account: Account,
  messages: readonly NewMessage[],
): Promise<{ message: NewMessage; extraction: MaskedReading }[]> {
  if (messages.length === 0) return [];
  await engine.backgroundModels(account);
  const chats: { turns: Omit<Turn, 'state'>[]; state: ChatState }[] = [];
  for (const [row, { text, provenance }] of messages.entries()) {
    const { chatId, turn = 1, at } = provenance;
    if (chatId !== messages[row - 1]?.provenance.chatId)
      chats.push({ turns: [], state: stateBefore(turn, await account.turnsOf(chatId)) });
    chats.at(-1)?.turns.push({ text, at, pasted: [] });
  }
  const readings = await readChats(account.judge, chats, await readOptions(engine, account));
  return readings.flat().map((extraction, row) => ({ message: messages[row] as NewMessage, extraction }));
}

/** Tells whether a list's line is in the store already, as it stands or as it was before an edit. */
export class StoredLines {
  private readonly held = new Set<string>();

  constructor(account: Account) {
    for (const memory of account.index.all()) {
      const { projectId = '', sources, context } = memory;
      for (const text of wordingsOf(memory))
        this.held.add(`${projectId} ${normalise(fullText({ text, context }))}`);
      for (const source of sources)
        if (!source.chatId) this.held.add(`${source.projectId ?? ''} ${source.key}`);
    }
  }

  has({ candidate: { text, context }, provenance: { projectId = '', key } }: Sighting): boolean {
    return [normalise(fullText({ text, context })), key].some((line) =>
      this.held.has(`${projectId} ${line}`),
    );
  }
}

/** Nobody asked for Claude's notes to be kept, and they never become an instruction for every chat. */
function asSecondHand({ sensitive }: Candidate): Partial<Candidate> {
  return {
    explicit: false,
    standing: false,
    confidence: SECOND_HAND_CONFIDENCE,
    ...(sensitive && { review: 'sensitive' }),
  };
}

/**
 * A list's line as a candidate, unless it is too long, known or a secret. Its key is that of the same words added by
 * hand.
 */
export function siftEntry(account: Account, entry: ListEntry, tally: Tally): Sighting | undefined {
  const pass = (reason: 'tooLong' | 'secrets' | 'known' | 'unreadable') => void count(tally, reason);
  count(tally, 'entries');
  if ([entry.text, entry.context ?? ''].some(({ length }) => length > MAX_MEMORY_LENGTH))
    return pass('tooLong');
  const text = redact(cleanText(entry.text).trim());
  const [subject, context] = [entry.subject, entry.context].map((words) => words && redact(cleanText(words)));
  if (!text) return pass('unreadable');
  if (tellsSecret(text)) return pass('secrets');
  const { memoryId = '', speaker, projectId } = entry;
  if (account.lookup(memoryId) || account.tombstones.get(memoryId)) return pass('known');
  const at = saidAt(entry.at);
  return {
    candidate: { ...plainCandidate(text, [0, text.length], at), subject, context },
    provenance: {
      key: sourceKey('', fullText({ text, context })),
      at,
      origin: 'import',
      speaker,
      ...(projectId && { projectId }),
      ...(entry.at === undefined && { undated: true }),
    },
  };
}

/** Has the judge read sifted lines, all together. Undefined for one that holds a secret, or lies under one. */
export async function describeLines(
  account: Account,
  lines: readonly { entry: ListEntry; sighting: Sighting }[],
): Promise<(Sighting | undefined)[]> {
  const besideOf = ({ candidate }: Sighting) =>
    [candidate.subject, candidate.context].flatMap((words) => words || []);
  const beside = [...new Set(lines.flatMap(({ sighting }) => besideOf(sighting)))];
  const descriptions = await describeAll(account, [
    ...lines.map(({ sighting }) => ({ text: sighting.candidate.text, at: sighting.provenance.at })),
    ...beside.map((text) => ({ text, at: Date.now() })),
  ]);
  const secret = new Set(beside.filter((_, row) => !descriptions[lines.length + row]));
  return lines.map(({ entry: { type, askFirst, doubtful, speaker }, sighting }, row) => {
    const described = descriptions[row];
    if (!described || besideOf(sighting).some((words) => secret.has(words))) return undefined;
    const { subject, context } = sighting.candidate;
    // A line with a type is a record of ours or of another tool, and no assistant's aside.
    const isDoubtful = doubtful || (described.chatter && !type);
    const candidate: Candidate = {
      ...described,
      ...(type && { type }),
      ...(subject && { subject }),
      ...(context && { context }),
      ...(askFirst && { sensitive: true }),
      ...(isDoubtful && { review: 'imported' }),
      ...(speaker === 'claude' && asSecondHand(described)),
    };
    return { ...sighting, candidate };
  });
}
