import type { Passage } from '../chat/passage';
import type { InAccount } from './library';

export interface PastChatsStatus {
  chats: number;
  passages: number;
  /** Chats that still await the check for secrets, or their vectors. */
  waiting: number;
}

/** Only the extension's own pages reach these. */
export interface PastApi {
  /** Searches all of an account's kept chats, best first. With no query, gives the start of each of the newest. */
  searchChats(request: InAccount & { query: string; limit: number }): Promise<Passage[]>;
  /** For good: it is not kept again. Its memories stay. */
  eraseChat(request: InAccount & { chatId: string }): Promise<void>;
  pastChatsStatus(request: InAccount): Promise<PastChatsStatus>;
}
