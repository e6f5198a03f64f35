import type { Pause } from '../chat/settings';
import type { PageState, Tab } from '../protocol/page';

/** A reload may keep the unsent draft, and so must keep its pause. */
const STORAGE_KEY = 'claude-mem:new-chat-paused-until';

function readStored(): Pick<Pause, 'until'> | undefined {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  return stored === null ? undefined : { until: Number(stored) || undefined };
}

/**
 * A new chat has no id to pause it by. So the tab keeps the pause, hands it to the engine with the chat's first
 * turn, and keeps to it until the engine does: the site may yet refuse that turn, and go back to the draft.
 */
export class NewChatPause {
  private held: { until?: number; wasSent?: boolean; chatId?: string } | undefined = readStored();

  set(until: number | undefined): void {
    this.held = { until };
    sessionStorage.setItem(STORAGE_KEY, String(until ?? ''));
  }

  lift(): void {
    this.held = undefined;
    sessionStorage.removeItem(STORAGE_KEY);
  }

  /** For a message that is being sent from `tab`: the pause that must go with it. */
  takeAlong(tab: Tab): Pick<Pause, 'until'> | undefined {
    if (!this.held || !this.covers(tab)) return undefined;
    const { until } = this.held;
    this.held = { until, wasSent: true, chatId: tab.chatId };
    return { until };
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

  covers({ chatId }: Tab): boolean {
    const { held } = this;
    return held !== undefined && (!chatId || chatId === held.chatId) && (held.until ?? Infinity) > Date.now();
  }
}
