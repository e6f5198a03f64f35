import type { Pause } from '../chat/settings';
import type { EngineClient } from '../protocol/client';
import type { PageApi, PageState, Tab, TabStatus } from '../protocol/page';
import type { WaitingHandoff } from './handoff';
import type { Offer } from './outgoing';

/** Something that the page must tell the user. */
export type Notice =
  /** Memories were due, or couldn't be looked up, and the message went as the user wrote it. */
  | 'sent-without-memories'
  /** A waiting summary held a memory that has since changed. */
  | 'summary-outdated'
  /** A turn's facts were held for review, since the page doesn't say which project its chat is in. */
  | 'project-unknown'
  /** These two last until the tab is reloaded. */
  | 'account-changed'
  | 'extension-updated';

/** What the user made of the preview. It is cleared when the composer empties. */
export interface Choices {
  added: readonly string[];
  dropped: readonly string[];
  /** No block at all goes with this message. */
  droppedAll: boolean;
}

/** One tab's state, and all that the in-page UI may do to it. */
export interface PageSession {
  readonly engine: EngineClient<PageApi>;
  /** Absent where we do nothing: incognito, other routes, a missing or changed account. */
  readonly tab: Tab | undefined;
  /** Absent without a tab, and until the engine first answers. */
  readonly state: PageState | undefined;
  readonly status: TabStatus;
  /** What the strip is to show. */
  readonly offer: Offer;
  readonly handoff: WaitingHandoff;
  readonly choices: Choices;
  /** Where to save from. Undefined if the chat's project can't be told. */
  tabWithProject(): Promise<Tab | undefined>;
  /** With no `id` it pauses the new chat that the tab shows. */
  pause(pause: Partial<Pause> & Pick<Pause, 'scope'>): Promise<void>;
  /** Lifts the pause in `state`. */
  resume(): Promise<void>;
  /** Takes a memory's id, or the `noteId` of a note that has none. */
  drop(id: string): void;
  dropAll(): void;
  /** Adds searched, held or offered memories, or takes back a drop. */
  add(...memoryIds: string[]): void;
  /** Takes back every drop. */
  restoreDropped(): void;
  /** The strip says what it has on show, and nothing else can go. */
  setShown(shown: Offer): void;
  /** Called after any of the fields above has changed. Returns a way to stop. */
  subscribe(listener: () => void): () => void;
  onNotice(listener: (notice: Notice) => void): () => void;
}
