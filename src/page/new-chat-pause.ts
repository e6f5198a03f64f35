import type { Pause } from '../chat/settings';
import type { PageState, Tab } from '../protocol/page';

/**
 * A new chat has no id to pause it by. So the tab keeps the pause, hands it to the engine with the chat's first
 * turn, and keeps to it until the engine does.
 */
export class NewChatPause {
  private held: { until?: number; wasSent?: boolean; chatId?: string } | undefined;

  set(until: number | undefined): void {
    this.held = { until };
  }

  lift(): void {
    this.held = undefined;
  }

  /** For a message that is being sent from `tab`: the pause that must go with it. */
  takeAlong(tab: Tab): Pick<Pause, 'until'> | undefined {
    if (!this.held || !this.covers(tab)) return undefined;
    this.held.wasSent = true;
    return { until: this.held.until };
  }

  /** Call when the tab has moved. The first chat that it shows after a send is the new one. */
  follow(tab: Tab | undefined): void {
    if (this.held?.wasSent) this.held.chatId ??= tab?.chatId;
  }

  /** What the engine allows in `tab`, less what this pause forbids. */
  over(state: PageState, tab: Tab): PageState {
    if (tab.chatId && state.pause?.id === tab.chatId && this.covers(tab)) this.lift();
    if (!this.covers(tab)) return state;
    const pause = { scope: 'chat', id: tab.chatId ?? '', until: this.held?.until } as const;
    return { ...state, saving: false, sending: false, pause };
  }

  covers(tab: Tab): boolean {
    const { held } = this;
    return held !== undefined && held.chatId === tab.chatId && (held.until ?? Infinity) > Date.now();
  }
}
