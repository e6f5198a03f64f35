import { browser } from 'wxt/browser';
import type { Pause } from '../chat/settings';
import type { EngineClient } from '../protocol/client';
import type { PageApi, PageState, Tab } from '../protocol/page';
import { site } from '../site';
import { sleep } from '../util/sleep';
import { Emitter } from './emitter';
import { NewChatPause } from './new-chat-pause';
import { retryOnce } from './retry-once';

/** An engine that slept or died sends no events, so real input asks it again, at most this often. */
const ASK_AGAIN_MS = 2000;
const PROJECT_POLL_MS = 100;

/** Where the tab is, whose it is, and what the engine allows there. */
export class TabWatcher {
  tab: Tab | undefined;
  state: PageState | undefined;
  /** Why the tab does nothing until it is reloaded. */
  ended: 'account-changed' | 'extension-updated' | undefined;
  readonly changed = new Emitter();
  readonly newChatPause = new NewChatPause();

  private toldNames = '';
  private accountId: string | undefined;
  private lastAsk = { number: 0, at: 0 };

  constructor(private readonly engine: EngineClient<PageApi>) {
    engine.onEvent((event) => event.kind === 'state' && this.enter());
  }

  /** True also until the engine first answers, so that a message sent at once isn't missed. */
  get mayRead(): boolean {
    return this.tab !== undefined && this.state?.consented !== false;
  }

  get maySend(): boolean {
    return this.tab !== undefined && this.state?.consented === true && this.state.sending;
  }

  /** Reads the route and the account again. */
  look(): void {
    if (this.ended) return;
    const tab = this.readTab();
    if (!this.ended && isSameTab(tab, this.tab)) return;
    this.tab = tab;
    this.newChatPause.follow(tab);
    this.state = tab && this.state && this.newChatPause.over(this.state, tab);
    this.changed.emit();
    void this.enter();
  }

  /** The tab, once its chat's project is known. Undefined if that can't be told, or the tab has moved. */
  async tabWithProject(): Promise<Tab | undefined> {
    const chatId = this.tab?.chatId;
    for (this.look(); this.tab && this.tab.chatId === chatId; this.look()) {
      if (site.place.projectStatus() !== 'loading')
        return site.place.projectStatus() === 'known' ? this.tab : undefined;
      await sleep(PROJECT_POLL_MS);
    }
    return undefined;
  }

  /** With no `id` it pauses the new chat that the tab shows. */
  async pause({ scope, id, until }: Partial<Pause> & Pick<Pause, 'scope'>): Promise<void> {
    const { tab, state } = this;
    if (!tab || !state) return;
    if (id) return this.engine.api.pause({ ...tab, pause: { scope, id, until } });
    this.newChatPause.set(until);
    this.state = this.newChatPause.over(state, tab);
    this.changed.emit();
  }

  /** Lifts the pause that is on show. */
  async resume(): Promise<void> {
    const { tab, state } = this;
    if (!tab || !state?.pause) return;
    if (this.newChatPause.covers(tab)) this.newChatPause.lift();
    await this.engine.api.resume({ ...tab, pause: state.pause });
  }

  wake(): void {
    if (performance.now() - this.lastAsk.at < ASK_AGAIN_MS) return;
    this.lastAsk.at = performance.now();
    // After the page has handled the input.
    setTimeout(() => {
      this.look();
      void this.enter();
    });
  }

  private readTab(): Tab | undefined {
    const route = site.place.route();
    const accountId = route && site.place.account();
    if (!accountId) return undefined;
    this.accountId ??= accountId;
    if (!browser.runtime?.id) this.ended = 'extension-updated';
    else if (accountId !== this.accountId) this.ended = 'account-changed';
    if (this.ended) return undefined;
    return { accountId, ...(this.state?.consented ? site.place.withProject(route) : route) };
  }

  /** The page shows names late, so each `enter` looks again. */
  private tellNames(tab: Tab, state: PageState): void {
    const project = tab.projectId && site.place.projectName(tab.projectId);
    const names = { ...tab, account: site.place.accountName(), project: state.pause ? undefined : project };
    // Said once, or two tabs that show different names would answer each other's news for ever.
    if (JSON.stringify(names) === this.toldNames) return;
    this.toldNames = JSON.stringify(names);
    this.engine.api.noteNames(names).catch(console.warn);
  }

  /** Asks the engine what it allows here. */
  async enter(): Promise<void> {
    const { tab } = this;
    if (!tab) return;
    const number = this.lastAsk.number + 1;
    this.lastAsk = { number, at: performance.now() };
    const knewConsent = this.state?.consented;
    const answer = await retryOnce(() =>
      this.engine.api.enter(knewConsent ? tab : { accountId: tab.accountId }),
    );
    if (!answer || number !== this.lastAsk.number || !this.tab) return;
    const state = this.newChatPause.over(answer, this.tab);
    if (state.consented) this.tellNames(this.tab, state);
    if (JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    if (state.consented && !knewConsent) {
      this.look();
      void this.enter();
    }
    this.changed.emit();
  }
}

export function isSameTab(a: Tab | undefined, b: Tab | undefined): boolean {
  return a?.accountId === b?.accountId && a?.chatId === b?.chatId && a?.projectId === b?.projectId;
}
