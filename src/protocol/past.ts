import type { Passage, Said } from '../chat/passage';
import type { InAccount } from './library';
import type { Tab } from './page';

export interface PastChatsStatus {
  chats: number;
  passages: number;
  /** Chats that still await the check for secrets, or their vectors. */
  waiting: number;
}

/** What a content script may ask of past chats. It is given only checked passages, and only those of its place. */
export interface PastPageApi {
  keepChat(request: Tab & { chatId: string; title?: string; messages: Said[] }): Promise<void>;
  /** The few passages that a draft seems to ask about. Usually none. */
  offerPassages(request: Tab & { text: string }): Promise<Passage[]>;
  findPassages(request: Tab & { query: string }): Promise<Passage[]>;
}

/** Only the extension's own pages reach these. */
export interface PastApi {
  /** Searches all of an account's kept chats, best first. With no query, gives the start of each of the newest. */
  searchChats(request: InAccount & { query: string; limit: number }): Promise<Passage[]>;
  /** For good: it is not kept again. Its memories stay. */
  eraseChat(request: InAccount & { chatId: string }): Promise<void>;
  pastChatsStatus(request: InAccount): Promise<PastChatsStatus>;
}
