import type { Memory, MemoryType } from '../memory/record';
import type { InAccount, MemoryFilter } from './library';

export interface MemoryPage {
  /** How many match the filter, on all pages. */
  total: number;
  memories: Memory[];
}

/** A memory with those that it links to. */
interface MemoryDetail {
  memory: Memory;
  projectName?: string;
  successor?: Memory;
  replaces: Memory[];
  conflicts: Memory[];
}

export interface Conflict {
  newer: Memory;
  older: Memory;
}

/** What the filters can choose from. */
export interface Facets {
  subjects: string[];
  /** One that was never opened in this browser has no name. */
  projects: { id: string; name?: string }[];
}

interface StorageUse {
  /** In this account, in any state. */
  memories: number;
  /** The browser's estimate, for all accounts. */
  bytes: number;
}

/** One memory as it went with one message. */
export interface RecentSend {
  turnId: string;
  chatId: string;
  turn: number;
  at: number;
  memoryId: string;
  text: string;
  context?: string;
  mark?: 'right' | 'wrong';
}

export interface Insights {
  /** Active memories, the commonest type first. */
  types: { type: MemoryType; count: number }[];
  /** Those that the user most often dropped from a message, or asked to have forgotten. */
  unwanted: { id: string; text: string; drops: number; forgotten: boolean; times: number }[];
  /** How many memories were recalled in each range of turns. The last range has no end. */
  neededAt: { from: number; to?: number; count: number }[];
  messages: number;
  messagesWithBlock: number;
  tokensAdded: number;
  /** The newest first. */
  recentSends: RecentSend[];
}

/** What the popup and the library read. Nothing here changes the store. */
export interface BrowseApi {
  /** Active memories, read by a database index: as fast in a full store as in an empty one. */
  newestMemories(request: InAccount & { limit: number }): Promise<Memory[]>;
  listMemories(
    request: InAccount & { filter: MemoryFilter; offset: number; limit: number },
  ): Promise<MemoryPage>;
  listMemoryIds(request: InAccount & { filter: MemoryFilter }): Promise<string[]>;
  /** Null once it is deleted. */
  memoryDetail(request: InAccount & { id: string }): Promise<MemoryDetail | null>;
  listConflicts(request: InAccount & { limit: number }): Promise<Conflict[]>;
  facets(request: InAccount): Promise<Facets>;
  storageUse(request: InAccount): Promise<StorageUse>;
  insights(request: InAccount): Promise<Insights>;
}
