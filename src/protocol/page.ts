import type { NoteText } from '../block/line';
import type { Passage, Said } from '../chat/passage';
import type { Preview } from '../chat/preview';
import type { Pause } from '../chat/settings';
import type { CapturedTurn, Place } from '../chat/turn';
import type { Span } from '../lang/text';
import type { CardRef } from '../memory/card';
import type { Delivery, MemoryState, MemoryType, Source, Speaker } from '../memory/record';
import type { ModelStatus } from '../models/models';

/** Every request names the account that the tab was loaded with, and reaches only its database. */
export interface Tab extends Place {
  accountId: string;
}

export interface PageState {
  consented: boolean;
  /** False when turned off or paused. */
  saving: boolean;
  sending: boolean;
  /** "Keep past chats" is on. */
  hasPastChats: boolean;
  pause?: Pause;
  models: ModelStatus;
}

export interface Draft extends Tab {
  text: string;
  /** The ranges of it that the user didn't type. */
  pasted?: Span[];
  /** The turn that it will be, from 1. For an edit, the edited turn. */
  turn: number;
  lastTurn?: string;
  /** The ids of the memories and passages that the user added or dropped for this message. */
  added: string[];
  dropped: string[];
  /** The deepest recall wanted. `keywords` never waits for a model. */
  depth: Preview['depth'];
}

export interface MemoryCard {
  id: string;
  text: string;
  context?: string;
  /** Whose card it lies on, if its words don't say. */
  about?: string;
  type: MemoryType;
  state: MemoryState;
  delivery: Delivery;
  /** It tells of the user's own life, but holds only in the project where it was said. */
  mayWiden?: boolean;
  source?: Pick<Source, 'quote' | 'at' | 'chatId' | 'turn' | 'speaker' | 'origin'>;
}

/** A card that a click attaches as a whole. */
export interface AttachableCard {
  card: CardRef;
  /** A section has none, and neither has a project that the page never named. */
  names: string[];
  /** Of a large card, only the first. */
  memoryIds: string[];
  askFirst?: boolean;
  total: number;
}

/** Undoes one operation, for ten minutes or until the engine stops. */
export type UndoToken = string;

export type ReceiptItem =
  | { kind: 'saved' | 'restated' | 'review' | 'forgotten' | 'done'; memory: MemoryCard; undo: UndoToken }
  | { kind: 'updated' | 'conflict'; memory: MemoryCard; previous: MemoryCard; undo: UndoToken };

export interface Receipt {
  accountId: string;
  chatId: string;
  items: ReceiptItem[];
  /** The user accepted a proposal of Claude's: its words, to remember on a click. */
  proposal?: string;
  /** The user asked to forget something, and no memory clearly matched. */
  forgotNothing?: boolean;
  /** The user asked to have something remembered, and it was not, because it holds a secret. */
  refusedSecret?: boolean;
  /** The user may have asked to forget these. They stand until a click says so. */
  mayForget?: MemoryCard[];
}

/** What a content script may ask of past chats. It is given only checked passages, and only those of its place. */
export interface PastPageApi {
  keepChat(request: Tab & { chatId: string; title?: string; messages: Said[] }): Promise<void>;
  /** The few passages that a draft seems to ask about. Usually none. */
  offerPassages(request: Tab & { text: string }): Promise<Passage[]>;
  findPassages(request: Tab & { query: string }): Promise<Passage[]>;
}

/** All that a content script may ask. The engine refuses it everything else. */
export interface PageApi extends PastPageApi {
  /** Marks the account as the last active one and warms it up. */
  enter(tab: Tab): Promise<PageState>;
  /** Keeps what the page calls the account and the tab's project. */
  noteNames(request: Tab & { account?: string; project?: string }): Promise<void>;
  preview(draft: Draft): Promise<Preview>;
  /** Resolves once the turn is in the persistent queue. A second call with the same id does nothing. */
  captureTurn(turn: CapturedTurn): Promise<void>;
  captureReply(reply: { accountId: string; turnId: string; text: string }): Promise<void>;
  search(request: Tab & { query: string }): Promise<MemoryCard[]>;
  attachableCards(tab: Tab): Promise<AttachableCard[]>;
  /** The memories behind the notes of a block in the transcript, in order; null for one that is gone. */
  explainNotes(request: Tab & { notes: NoteText[] }): Promise<(MemoryCard | null)[]>;
  /** Stores selected text or an accepted proposal, word for word. */
  remember(request: Tab & { text: string; speaker: Speaker; turn?: number }): Promise<Receipt>;
  /** Extracts from the user's messages in a chat that they opened. */
  rememberChat(request: Tab & { chatId: string; turns: { turn: number; text: string }[] }): Promise<Receipt>;
  /** `staying` came from elsewhere too, and lose only this chat's words. */
  forgetChat(
    request: Tab & { chatId: string },
  ): Promise<{ count: number; staying: number; wasKept: boolean; undo: UndoToken }>;
  editMemory(request: Tab & { id: string; text: string }): Promise<MemoryCard>;
  /** Settles a flagged pair: `keepId` supersedes `otherId`, or both stand. */
  resolveConflict(request: Tab & { keepId: string; otherId: string; keepBoth: boolean }): Promise<UndoToken>;
  /** Lifts a memory out of its project, to the whole account. */
  widenMemory(request: Tab & { id: string }): Promise<UndoToken>;
  forgetMemory(request: Tab & { id: string }): Promise<UndoToken>;
  /** Stops it being sent, and keeps it as an example of what not to extract. */
  markWrong(request: Tab & { id: string }): Promise<UndoToken>;
  undo(request: Tab & { token: UndoToken }): Promise<void>;
  /** An editable summary of the current facts of `chatId` and its subject, one to a line. */
  draftHandoff(request: Tab & { chatId: string }): Promise<string>;
  pause(request: Tab & { pause: Pause }): Promise<void>;
  /** Lifts the pause that the user was shown, and no other. */
  resume(request: Tab & { pause: Pause }): Promise<void>;
}

/** What belongs to one connection, and ends with it. */
export interface ConnectionApi {
  /** Turns that look sent but aren't yet proved so, to capture if the tab dies. Replaces the last list. */
  holdTurns(turns: CapturedTurn[]): Promise<void>;
}

/**
 * `state` says that `enter` would now answer otherwise; `memories`, that a preview may be stale; `chats`, that a
 * search of past chats may be; `undone`, that a forgotten chat may be wanted again.
 */
export type EngineEvent =
  | { kind: 'state' }
  | { kind: 'sync' }
  | { kind: 'memories' | 'chats' | 'undone'; accountId: string }
  | { kind: 'receipt'; receipt: Receipt };

export type TabCondition = 'on' | 'off' | 'paused' | 'ignored' | 'account-changed' | 'broken';

/** What a tab tells the icon, and the popup when asked. It holds no private text. */
export interface TabStatus {
  condition: TabCondition;
  /** Memories that would go with the draft. */
  count: number;
  /** The parts of the page that can't be read. */
  broken: ('composer' | 'send' | 'transcript' | 'account' | 'insert')[];
  /** For "Copy report": which selectors matched, and the page's structure. */
  report?: string;
  tab?: Tab;
}
