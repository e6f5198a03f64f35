import type { SeenChat } from '../chat/passage';
import type { MemoryType, Speaker } from '../memory/record';
import type { BackupPart } from './backup/contents';
import type { Tally } from './tally';

/** The user's side of a chat. Its text is as the file has it: not yet cleaned or redacted. */
export interface ImportedChat {
  kind: 'chat';
  id: string;
  messages: ImportedMessage[];
  /** Only for keeping the chat: no memory is made from these. */
  rest?: { title: string; replies: ImportedMessage[] };
}

export interface ImportedMessage {
  text: string;
  /** Counts the user's messages in the chat, from 1. A reply has its question's number. */
  turn: number;
  at?: number;
}

/** A line or row that is kept word for word. */
export interface ListEntry {
  kind: 'entry';
  text: string;
  /** A statement without the labels over it. If that is known or was deleted, so is the entry. */
  unlabelled?: string;
  /** The outermost label, with which `text` opens. The judge may find it to be an assistant's chatter. */
  leadIn?: string;
  speaker: Speaker;
  at?: number;
  type?: MemoryType;
  subject?: string;
  context?: string;
  projectId?: string;
  /** Our CSV names each memory, so that one deleted since is not brought back. */
  memoryId?: string;
  /** Our exports mark what goes only on a click. */
  askFirst?: boolean;
  /** It waits in the inbox unless the user ticks it. */
  doubtful?: boolean;
}

/** What every reader yields. The same file always gives the same items in the same order. */
export type ImportItem =
  ImportedChat | ListEntry | { kind: 'backup'; part: BackupPart } | { kind: 'past-chat'; chat: SeenChat };

/** A run of a file's items, small enough for one message to the engine. */
export interface ItemBatch {
  items: ImportItem[];
  /** What the readers counted since the batch before. */
  tally: Tally;
  /** The share of the file read so far, from 0 to 1. */
  progress: number;
  last: boolean;
}
