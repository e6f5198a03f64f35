import { stateBefore } from '../../chat/state';
import { paced } from '../../core/paced';
import { type MaskedReading, readChats, readVerbatim } from '../../core/read';
import { redact, tellsSecret } from '../../extract/secrets';
import type { ChatState, Turn } from '../../judge/judge';
import { countTokens, normalise } from '../../lang/text';
import type { Candidate, Provenance } from '../../memory/candidate';
import { sourceKey } from '../../memory/keys';
import { MAX_MEMORY_LENGTH } from '../../memory/record';
import { wordingsOf } from '../../memory/tombstone';
import { cleanText } from '../../transfer/clean';
import type { ImportedChat, ListEntry } from '../../transfer/items';
import type { Sighting } from '../../transfer/staging';
import { count, type Tally } from '../../transfer/tally';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { identify } from '../message';
import { readOptions } from '../reading';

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
        provenance: { key, at: saidAt(at), origin: 'import', speaker: 'user', chatId: chat.id, turn },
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
      const { projectId = '', sources } = memory;
      for (const text of wordingsOf(memory)) this.held.add(`${projectId} ${normalise(text)}`);
      for (const source of sources)
        if (!source.chatId) this.held.add(`${source.projectId ?? ''} ${source.key}`);
    }
  }

  has({ candidate, provenance: { projectId = '', key } }: Sighting): boolean {
    return this.held.has(`${projectId} ${normalise(candidate.text)}`) || this.held.has(`${projectId} ${key}`);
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

/** A list's line as a candidate, word for word. Its key is that of the same words added by hand. */
export async function readEntry(
  account: Account,
  entry: ListEntry,
  tally: Tally,
): Promise<Sighting | undefined> {
  const pass = (reason: 'tooLong' | 'secrets' | 'known' | 'unreadable') => void count(tally, reason);
  count(tally, 'entries');
  if (entry.text.length > MAX_MEMORY_LENGTH) return pass('tooLong');
  const text = redact(cleanText(entry.text).trim());
  const subject = entry.subject && redact(entry.subject);
  if (!text) return pass('unreadable');
  if (tellsSecret(text)) return pass('secrets');
  const { memoryId = '', speaker, projectId, type } = entry;
  if (account.lookup(memoryId) || account.tombstones.get(memoryId)) return pass('known');
  const at = saidAt(entry.at);
  const [described] = await readVerbatim(account.judge, [{ text, at }]);
  if (!described) return pass('secrets');
  return {
    candidate: {
      ...described,
      ...(type && { type }),
      ...(subject && { subject }),
      ...(entry.askFirst && { sensitive: true }),
      ...(entry.doubtful && { review: 'imported' as const }),
      ...(speaker === 'claude' && asSecondHand(described)),
    },
    provenance: {
      key: sourceKey('', text),
      at,
      origin: 'import',
      speaker,
      ...(projectId && { projectId }),
      ...(entry.at === undefined && { undated: true }),
    },
  };
}
