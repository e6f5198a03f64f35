import { browser } from 'wxt/browser';
import type { CapturedTurn } from '../chat/turn';
import { EngineError } from '../protocol/errors';
import { sleep } from '../util/sleep';
import type { EngineHost } from './engine-host';

const RELAY_ATTEMPTS = 20;
const RELAY_DELAY_MS = 500;

/** Takes turns to the engine, and goes on trying when their tab has gone. */
export class TurnRelay {
  private readonly heldByTab = new Map<number, CapturedTurn[]>();

  constructor(private readonly host: EngineHost) {}

  async relay(turn: CapturedTurn, attempt = 1): Promise<void> {
    try {
      await this.host.captureTurn(turn);
    } catch (error) {
      const isTransient = error instanceof EngineError && error.code === 'unreachable';
      if (!isTransient || attempt === RELAY_ATTEMPTS) throw error;
      await sleep(RELAY_DELAY_MS);
      await this.relay(turn, attempt + 1);
    }
  }

  /** Keeps these turns, in place of the tab's earlier ones, and relays them if it closes. */
  async hold(tabId: number, turns: CapturedTurn[]): Promise<void> {
    if (turns.length === 0) return this.release(tabId);
    this.heldByTab.set(tabId, turns);
    // Listening only meanwhile, or every tab that closes would wake the service worker.
    browser.tabs.onRemoved.addListener(this.onTabClosed);
    await browser.tabs.get(tabId).catch(() => this.onTabClosed(tabId));
  }

  private readonly onTabClosed = (tabId: number): void => {
    for (const turn of this.heldByTab.get(tabId) ?? []) this.relay(turn).catch(console.warn);
    this.release(tabId);
  };

  private release(tabId: number): void {
    this.heldByTab.delete(tabId);
    if (this.heldByTab.size === 0) browser.tabs.onRemoved.removeListener(this.onTabClosed);
  }
}
