import type { Preview } from '../chat/preview';
import type { EngineClient } from '../protocol/client';
import type { PageApi, PageState, Tab, TabStatus } from '../protocol/page';

/** Something that the page must tell the user. */
export type Notice =
  /** Memories were due, or couldn't be looked up, and the message went as the user wrote it. */
  | 'sent-without-memories'
  /** These two last until the tab is reloaded. */
  | 'account-changed'
  | 'extension-updated';

/** What the user made of the preview. It is cleared when the composer empties. */
export interface Choices {
  added: readonly string[];
  dropped: readonly string[];
  /** No block at all goes with this message. */
  droppedAll: boolean;
  /** A summary to carry in the next block, outside the budget. */
  handoff?: string;
}

/** One tab's state, and all that the in-page UI may do to it. */
export interface PageSession {
  readonly engine: EngineClient<PageApi>;
  /** Absent where we do nothing: incognito, other routes, a missing or changed account. */
  readonly tab: Tab | undefined;
  /** Absent without a tab, and until the engine first answers. */
  readonly state: PageState | undefined;
  readonly status: TabStatus;
  /** Exactly what Enter would send now: dropped notes are already left out. */
  readonly preview: Preview | undefined;
  readonly choices: Choices;
  /** Takes a memory's id, or the `noteId` of a note that has none. */
  drop(id: string): void;
  dropAll(): void;
  /** Adds a searched or held memory, or takes back a drop. */
  add(memoryId: string): void;
  /** Takes back every drop. */
  restoreDropped(): void;
  /** Outlasts a change of chat, until a message carries it. */
  setHandoff(summary: string | undefined): void;
  /** Called after any of the fields above has changed. Returns a way to stop. */
  subscribe(listener: () => void): () => void;
  onNotice(listener: (notice: Notice) => void): () => void;
}
