import { browser } from 'wxt/browser';
import type { CapturedTurn } from '../chat/turn';
import type { SyncCause } from '../sync/fault';
import { EngineError, type ErrorCode } from './errors';
import type { TabStatus } from './page';

/** Of all accounts together. */
export interface SyncState {
  stuck?: SyncCause;
}

/** One-off messages to the service worker. The browser delivers them even if the tab closes at once. */
export type BackgroundMessage =
  | { kind: 'start-engine' }
  | { kind: 'has-access'; url: string }
  | { kind: 'sync-state'; state: SyncState }
  | { kind: 'relay-turn'; turn: CapturedTurn }
  | { kind: 'hold-turns'; turns: CapturedTurn[] }
  | { kind: 'tab-status'; status: TabStatus }
  | { kind: 'open-page'; page: 'welcome' | 'library'; view?: 'inbox' };

export type BackgroundAnswer = 'done' | ErrorCode;

/** The popup asks the active tab with `tabs.sendMessage`, and gets a `TabStatus`. */
export const ASK_TAB_STATUS = 'ask-tab-status';

export async function tellBackground(message: BackgroundMessage): Promise<void> {
  await browser.runtime.sendMessage(message);
}

/** Resolves once the turn is in the engine's queue. It rejects with an `EngineError`. */
export async function relayTurn(turn: CapturedTurn): Promise<void> {
  const message: BackgroundMessage = { kind: 'relay-turn', turn };
  const answer: BackgroundAnswer | undefined = await browser.runtime
    .sendMessage(message)
    .catch(() => undefined);
  if (answer !== 'done') throw new EngineError(answer ?? 'unreachable');
}
