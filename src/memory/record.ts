import type { NamedDate } from '../lang/dates';
import type { Span } from '../lang/text';

export const MEMORY_TYPES = ['preference', 'context', 'decision', 'entity'] as const;
export type MemoryType = (typeof MEMORY_TYPES)[number];

/** The parts of a profile. */
export const SECTIONS = ['me', 'work', 'tools', 'answer', 'health', 'family', 'home', 'plans'] as const;
export type Section = (typeof SECTIONS)[number];

/** `ask` memories are offered in the preview and go only on a click. */
export const DELIVERIES = ['relevant', 'pinned', 'ask'] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** `pending` awaits review, `withdrawn` was asked to be forgotten. Only `active` is sent unasked. */
export const STATES = ['active', 'pending', 'superseded', 'done', 'archived', 'withdrawn'] as const;
export type MemoryState = (typeof STATES)[number];

export const REVIEW_REASONS = [
  'unsure',
  'sensitive',
  'pasted',
  'proposal',
  'chat-instruction',
  'overrides-edit',
  'imported',
  'secret',
  'junk',
  'assistant',
] as const;
export type ReviewReason = (typeof REVIEW_REASONS)[number];

export const ORIGINS = ['chat', 'selection', 'manual', 'import', 'mcp'] as const;
type Origin = (typeof ORIGINS)[number];

export const SPEAKERS = ['user', 'claude'] as const;
export type Speaker = (typeof SPEAKERS)[number];

export const EVENT_KINDS = [
  'edited',
  'restated',
  'used',
  'dropped',
  'superseded',
  'merged',
  'restored',
] as const;

/** The longest text that one memory may hold, in UTF-16 units. */
export const MAX_MEMORY_LENGTH = 4000;

/** All times are milliseconds since the epoch. */
export interface Source {
  /** The same from the page and from an export: see `sourceKey`. */
  key: string;
  /** Where the quote lies in the block-free, redacted message. */
  span: Span;
  quote: string;
  at: number;
  origin: Origin;
  speaker: Speaker;
  chatId?: string;
  projectId?: string;
  /** Counts the user's messages in the chat, from 1. */
  turn?: number;
  batchId?: string;
  /** Its file gave no date, so `at` is when it was imported. */
  undated?: boolean;
  /** The MCP client whose model wrote it. */
  via?: string;
}

export interface MemoryEvent {
  at: number;
  kind: (typeof EVENT_KINDS)[number];
  chatId?: string;
  turn?: number;
  /** For `edited`: the text before the edit. */
  before?: string;
  /** For `used`: the MCP client that was given it. */
  via?: string;
}

/** What a sentence says, apart from where it came from and what became of it. */
export interface Statement {
  /** The user's own words. */
  text: string;
  type: MemoryType;
  /** `identity`, `deadline`, `todo`, or the user's own field name. */
  label?: string;
  stance: 'fact' | 'wish';
  confidence: number;
  /** The client, product or person that it is about. Memories of different subjects never replace each other. */
  subject?: string;
  /** What the words can't be understood without: Claude's question, or the statement that they correct. */
  context?: string;
  /** Absent until the judge has read it. */
  section?: Section;
  entities: string[];
  date?: NamedDate;
  /** An instruction on how to answer that holds for any topic: goes once, in a chat's first block. */
  standing?: boolean;
  /** A trait such as a name or an allergy, which never goes cold. */
  lasting?: boolean;
  /** Health, religion, politics and the like. */
  sensitive?: boolean;
}

/** What the user has set for a card as a whole. Each of its memories holds a copy, so it travels with them. */
export interface CardSettings {
  /** The other names that it answers to. */
  aliases?: string[];
  askFirst?: boolean;
}

/** What was said around a statement: the end of Claude's reply, and the message on either side. It is never sent. */
export interface Exchange {
  reply: string;
  before: string;
  after: string;
}

export interface Memory extends Statement {
  id: string;
  /** Absent when it holds for the whole account. */
  projectId?: string;
  sources: Source[];
  delivery: Delivery;
  /** How a pinned memory was sent before, and will be once it is unpinned. */
  beforePin?: Delivery;
  card?: CardSettings;
  /** How it was sent before its card was made ask-first. */
  beforeLock?: Delivery;
  state: MemoryState;
  /** It is `archived` only because its card is. */
  archivedWithCard?: boolean;
  /** Why a `pending` memory waits. */
  review?: ReviewReason;
  /** Kept only while it is `pending`. */
  exchange?: Exchange;
  /** Links hold ids and never text, so deleting a memory leaves no copy in another. */
  successorId?: string;
  replaces: string[];
  conflicts: string[];
  /** The projects in which a memory of their own has replaced this account-wide one. `overrides` mirrors it. */
  overriddenBy?: { id: string; projectId: string }[];
  overrides?: string[];
  /** The import whose request withdrew or finished it. */
  closedBy?: string;
  /** The chat in which a `withdrawn` memory was withdrawn, and the words that named it there. */
  withdrawal?: { chatId: string; topic: string };
  events: MemoryEvent[];
  /** When it was last said, which for an import is long before `storedAt`. */
  saidAt: number;
  storedAt: number;
  /** Grows with every change but a use or a drop. */
  updatedAt: number;
}

/** What a deletion leaves, so that the same source never brings the memory back. It holds no text. */
export interface Tombstone {
  id: string;
  at: number;
  sources: Pick<Source, 'key' | 'span'>[];
  /** The `textKey` of each wording, which keeps it out of files that name no message. */
  texts?: string[];
  /** Only the saving was undone, and nothing was deleted, so "Remember from this chat" may save it again. */
  soft?: boolean;
}

/** The effect of one operation, applied all or nothing. */
export interface Change {
  put: Memory[];
  remove: string[];
  tombstones: Tombstone[];
}

export type Lookup = (id: string) => Memory | undefined;

/** A correction that teaches the extractors. It is deleted with its memory. */
export interface Example {
  memoryId: string;
  at: number;
  /** What was extracted. */
  text: string;
  /** What the user made of it. Absent when it was marked wrong. */
  corrected?: string;
}
