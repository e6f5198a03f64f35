import type { Preview } from '../chat/preview';
import type { Pause, Settings } from '../chat/settings';
import type { CardRef } from '../memory/card';
import type { Reason } from '../memory/match';
import type { Example, Memory, MemoryState, MemoryType } from '../memory/record';
import type { ModelStatus } from '../models/models';
import type { UndoToken } from './page';

export interface InAccount {
  accountId: string;
}

export interface AccountInfo {
  id: string;
  /** Given by the user. */
  name?: string;
  /** As the site last showed them. The projects' are by id. */
  shownName?: string;
  projectNames?: Record<string, string>;
  lastActiveAt: number;
}

export interface Overview {
  settings: Settings;
  /** The last active first. */
  accounts: AccountInfo[];
  pauses: Pause[];
  models: ModelStatus;
}

export interface AccountSummary {
  active: number;
  pending: number;
  conflicts: number;
  /** Turns that failed three times and were set aside. */
  failedJobs: { id: string; chatId: string; at: number; error: string }[];
  /** Why the store can't be written, if so. It can still be read and exported. */
  fault?: 'newer-format' | 'migration-failed' | 'quota';
}

export interface MemoryFilter {
  /** `conflict` is an active memory in open conflict with another. */
  state: MemoryState | 'conflict' | 'any';
  /** Searches by meaning and keyword, best first. Without it, the newest come first. */
  query?: string;
  type?: MemoryType;
  subject?: string;
  /** A project's id, or `account` for memories of no project. */
  scope?: string;
  chatId?: string;
  pinned?: boolean;
  from?: number;
  to?: number;
}

export type MemoryPatch = Partial<
  Pick<Memory, 'text' | 'type' | 'label' | 'stance' | 'subject' | 'delivery' | 'standing'>
> & {
  /** `active` also accepts a pending memory and restores a superseded one. */
  state?: 'active' | 'done' | 'archived';
  /** Lifts it out of its project, to the whole account. */
  widen?: true;
  moveTo?: CardRef;
};

/** Some memories, or all that match a filter. */
export type Selection = { ids: string[] } | { filter: MemoryFilter };

export interface Trial {
  preview: Preview;
  block: string;
  tokens: number;
  /** The best matches that stayed out. */
  nearMisses: { memory: Memory; score: number; reasons: Reason[] }[];
}

/** What the extension's own pages may ask, beside the parts in `browse.ts`, `transfer.ts` and `claude.ts`. */
export interface LibraryApi {
  overview(): Promise<Overview>;
  summary(request: InAccount): Promise<AccountSummary>;
  updateSettings(patch: Partial<Settings>): Promise<void>;
  setPause(pause: Pause): Promise<void>;
  liftPause(pause: Pick<Pause, 'scope' | 'id'>): Promise<void>;
  renameAccount(request: InAccount & { name: string }): Promise<void>;
  addMemory(
    request: InAccount & { text: string; projectId?: string; card?: CardRef },
  ): Promise<Memory & { replacedText?: string; undoToken: UndoToken }>;
  updateMemories(request: InAccount & Selection & { patch: MemoryPatch }): Promise<UndoToken>;
  deleteMemories(request: InAccount & Selection): Promise<UndoToken>;
  undoChange(request: InAccount & { token: UndoToken }): Promise<void>;
  /** The ids of the memories that a change really altered. */
  changedBy(request: InAccount & { token: UndoToken }): Promise<string[]>;
  tryPrompt(request: InAccount & { text: string; projectId?: string }): Promise<Trial>;
  /** Marks a memory as rightly or wrongly sent with a turn, which moves recall's threshold. */
  markSend(request: InAccount & { turnId: string; memoryId: string; mark: 'right' | 'wrong' }): Promise<void>;
  listExamples(request: InAccount): Promise<Example[]>;
  eraseExample(request: InAccount & { memoryId: string }): Promise<void>;
  settleFailedJob(request: InAccount & { id: string; action: 'retry' | 'discard' }): Promise<void>;
  /** Erases one account's database. */
  wipe(request: InAccount): Promise<void>;
}
