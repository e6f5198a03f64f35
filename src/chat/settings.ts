import { DEFAULT_TOKEN_BUDGET } from './limits';

export interface Settings {
  /** Nothing is read, stored or added until the user turns memory on. */
  consented: boolean;
  saving: boolean;
  sending: boolean;
  /** Keeps the turns of chats, to be searched. Turning it off erases them. */
  keepChats: boolean;
  /** A candidate below it goes to review, or is dropped. */
  minConfidence: number;
  /** The most tokens in a block, the protocol and a handoff apart. */
  tokenBudget: number;
  style: 'quiet' | 'anchored';
  /** Who the anchored style asks Claude to be. */
  role: string;
}

export const DEFAULT_SETTINGS: Settings = {
  consented: false,
  saving: true,
  sending: true,
  keepChats: false,
  minConfidence: 0.7,
  tokenBudget: DEFAULT_TOKEN_BUDGET,
  style: 'quiet',
  role: '',
};

export interface Pause {
  scope: 'chat' | 'project' | 'account';
  /** The id of the chat, project or account. */
  id: string;
  /** The account in which it was set, so that wiping that account clears it. */
  accountId?: string;
  /** Absent: until resumed. */
  until?: number;
}
