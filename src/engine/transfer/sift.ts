import { describe } from '../../extract/describe';
import type { Extraction } from '../../extract/local';
import { redact, tellsSecret } from '../../extract/secrets';
import { countTokens, normalise } from '../../lang/text';
import { type Candidate, type Provenance, sourceKey } from '../../memory/candidate';
import { MAX_MEMORY_LENGTH } from '../../memory/record';
import { cleanText } from '../../transfer/clean';
import type { ImportedChat, ListEntry } from '../../transfer/items';
import type { Sighting } from '../../transfer/staging';
import { count, type Tally } from '../../transfer/tally';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { extract } from '../extraction';
import { readMessage } from '../message';
import { paced } from '../paced';

/** Nobody types this much: it is a pasted document. */
const MAX_MESSAGE_LENGTH = 100_000;
/** The extractor holds the engine's thread for one slice at a time, and a draft's recall gets in between. */
const SLICE = { messages: 24, characters: 12_000 };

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
    const { text, key } = readMessage(chat.id, raw);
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

function* slices(messages: readonly NewMessage[]): Generator<NewMessage[]> {
  let slice: NewMessage[] = [];
  let characters = 0;
  for (const message of messages) {
    slice.push(message);
    characters += message.text.length;
    if (slice.length < SLICE.messages && characters < SLICE.characters) continue;
    yield slice;
    slice = [];
    characters = 0;
  }
  if (slice.length > 0) yield slice;
}

/** One extraction for each message, with each chat's subject carried from turn to turn as on the page. */
export async function extractAll(
  engine: Engine,
  account: Account,
  messages: readonly NewMessage[],
): Promise<Extraction[]> {
  if (messages.length === 0) return [];
  const models = await engine.backgroundModels(account);
  const extractions: Extraction[] = [];
  for (const slice of slices(messages)) {
    const batch = slice.map(({ text, provenance: { at, chatId } }, row) => {
      const follows = messages[extractions.length + row - 1]?.provenance.chatId === chatId;
      const chatSubject = follows && row === 0 ? extractions.at(-1)?.subject : undefined;
      return { text, at, pasted: [], chatSubject, continues: follows && row > 0 };
    });
    extractions.push(...(await extract(engine, account, batch, models)));
  }
  return extractions;
}

/** Tells whether a list's line is in the store already, as it stands or as it was before an edit. */
export class StoredLines {
  private readonly held = new Set<string>();

  constructor(account: Account) {
    for (const { text, projectId = '', sources } of account.index.all()) {
      this.held.add(`${projectId} ${normalise(text)}`);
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
export function readEntry(account: Account, entry: ListEntry, tally: Tally): Sighting | undefined {
  const pass = (reason: 'tooLong' | 'secrets' | 'known' | 'unreadable') => void count(tally, reason);
  count(tally, 'entries');
  if (entry.text.length > MAX_MEMORY_LENGTH) return pass('tooLong');
  const text = redact(cleanText(entry.text).trim());
  const subject = entry.subject && redact(entry.subject);
  if (!text) return pass('unreadable');
  if (tellsSecret(text)) return pass('secrets');
  const { memoryId = '', speaker, projectId, type } = entry;
  if (account.lookup(memoryId) || account.graves.get(memoryId)) return pass('known');
  const at = saidAt(entry.at);
  const described = describe(text, at);
  return {
    candidate: {
      ...described,
      ...(type && { type }),
      ...(subject && { subject }),
      ...(entry.doubtful && { review: 'imported' as const }),
      ...(speaker === 'claude' && asSecondHand(described)),
    },
    provenance: { key: sourceKey('', text), at, origin: 'import', speaker, ...(projectId && { projectId }) },
  };
}
