import type { Dexie, Table } from 'dexie';
import type { CapturedTurn, TurnRecord } from '../chat/turn';
import type { Example, Memory, Tombstone } from '../memory/record';
import type { Version } from '../merge/entry';
import type { KeptChat } from '../past/chat';
import type { ChatEntry } from '../past/entry';
import type { KnownPack } from '../sync/pack';
import type { ImportBatch } from '../transfer/batch';
import type { ImportFile, StagedRow } from '../transfer/staging';
import type { MaybeSealed } from '../util/sealed';
import { type Format, type Opened, openDatabase } from './open';

/** A turn that awaits extraction. Its texts are redacted and sealed, and it is deleted once done. */
export interface Job<Text = MaybeSealed> {
  /** The turn's id. */
  id: string;
  /** `local` awaits the local extractor, `claude` the optional second pass; `failed` was set aside. */
  stage: 'local' | 'claude' | 'failed';
  /** Its place in the queue. The clock can't give that, since it can be set back. */
  order: number;
  sourceKey: string;
  turn: Omit<CapturedTurn, 'editOf' | 'text' | 'previousReply'> & { text: Text; previousReply?: Text };
  /** The source key of the message that this turn edits. */
  retractsKey?: string;
  /** That message, redacted, to tell which of the new words only repeat it. */
  editedText?: Text;
  /** Saving was off, so only a request to forget is acted on. */
  forgetOnly?: boolean;
  /** Set once it has waited for the model: whether a request to forget was carried out meanwhile. */
  forgotAhead?: boolean;
  /** Kept only for the second pass. */
  reply?: Text;
  starts: number;
  failures: number;
  error?: string;
}

/** A cache: the int8 vectors of up to a few hundred memories, a row after a row. */
export interface VectorChunk {
  id?: number;
  model: string;
  ids: string[];
  /** `stampOf` each memory's `fullText` when it was embedded. */
  stamps: number[];
  data: Int8Array;
}

/** A cache: copies of all the memories in one range of ids. */
interface RecordChunk {
  /** The range's number. */
  id: number;
  /** What made the copies and their terms. */
  tag: string;
  memories: Memory[];
  /** Each memory's search terms. */
  terms: string[][];
}

/** A past chat. It is written and deleted together with its entry in `chatEntries`. */
export interface ChatRow extends Pick<KeptChat, 'id' | 'projectId'> {
  /** Its messages, as sealed JSON. */
  messages: MaybeSealed;
  /** The keys of the user's messages, by which a tombstone finds it. */
  keys: string[];
  /** What brought it: the page, a file under review or an import. It goes with the last of them. */
  holders: string[];
  /** Its last message's date, or else when it was first kept. */
  at: number;
  /** How many passages it has. */
  size: number;
  /** The `ENTRY_TAG` for which all its passages are checked and have vectors, or ''. */
  readyFor: string;
}

export interface AccountDb extends Dexie {
  memories: Table<Memory, string>;
  tombstones: Table<Tombstone, string>;
  turns: Table<TurnRecord, string>;
  examples: Table<Example, string>;
  versions: Table<Version, string>;
  packs: Table<KnownPack, string>;
  jobs: Table<Job, string>;
  vectors: Table<VectorChunk, number>;
  recordChunks: Table<RecordChunk, number>;
  chats: Table<ChatRow, string>;
  chatEntries: Table<ChatEntry, string>;
  importFiles: Table<ImportFile, string>;
  staged: Table<StagedRow, string>;
  imports: Table<ImportBatch, string>;
  /** Small values, each under the key of the module that owns it. */
  values: Table<unknown, string>;
}

/** A released format is never edited: a change adds one, with a sample in the tests. */
const FORMATS: Format[] = [
  {
    stores: {
      memories: 'id, saidAt, storedAt, [state+saidAt]',
      tombstones: 'id',
      turns: 'id, chatId, at',
      examples: 'memoryId',
      jobs: 'id, stage, order',
      vectors: '++id',
      values: '',
      importFiles: 'id',
      staged: 'id, fileId, [fileId+group+order], [fileId+group+chosen]',
      imports: 'id',
    },
  },
  { stores: { recordChunks: 'id' } },
  {
    stores: {
      chats: 'id, at, size, [readyFor+at], *keys, *holders',
      chatEntries: 'id',
      versions: 'id',
      packs: 'name',
    },
  },
];

export const ACCOUNT_FORMAT = FORMATS.length;

export const accountDbName = (accountId: string): string => `account-${accountId}`;

export function openAccountDb(accountId: string): Promise<Opened<AccountDb>> {
  return openDatabase(accountDbName(accountId), FORMATS);
}
