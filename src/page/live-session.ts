import { splitBlock } from '../block/block';
import { isMemory, keyOf } from '../chat/preview';
import { connectToEngine } from '../protocol/client';
import type { ConnectionApi, Draft, PageApi, TabStatus } from '../protocol/page';
import { site } from '../site';
import { Capture } from './capture/capture';
import { watchEdits } from './capture/edits';
import { Outbox } from './capture/outbox';
import { DraftWatcher } from './draft-watcher';
import { Emitter } from './emitter';
import { WaitingHandoff } from './handoff';
import { Health } from './health';
import { Offers } from './offers';
import type { Offer } from './outgoing';
import { keepShownChats } from './past/keeper';
import { PassageOffers } from './past/passage-offers';
import { Recaller } from './recaller';
import { Sender } from './send/sender';
import type { Notice, PageSession } from './session';
import { conditionOf, reportStatus } from './status';
import { TabWatcher } from './tab-watcher';
import { onUserInput } from './user-input';

/** Reading a long transcript for every key would cost more than the key. */
const CONTEXT_LIFE_MS = 2000;
const LAST_TURN_LENGTH = 2000;

/**
 * The content script's root. A draft goes `DraftWatcher` → `Recaller` → `Offers` → the strip. A send goes `Sender` →
 * `Capture` → `Outbox` → the engine.
 */
export class LiveSession implements PageSession {
  readonly engine = connectToEngine<PageApi & ConnectionApi>();
  readonly handoff = new WaitingHandoff(this.engine);

  private readonly changed = new Emitter();
  private readonly notices = new Emitter<Notice>();
  private readonly watcher = new TabWatcher(this.engine);
  private readonly draft = new DraftWatcher(this.watcher);
  private readonly recaller = new Recaller(this.engine, this.watcher, () => ({
    ...this.readContext(),
    pasted: this.draft.pasted,
  }));
  private readonly passages = new PassageOffers(this.engine, this.watcher);
  private readonly offers = new Offers(this.watcher, this.recaller, this.handoff, this.passages);
  private readonly outbox = new Outbox(this.engine);
  private readonly capture = new Capture(this.watcher, this.outbox);
  private readonly sender = new Sender(this.watcher, this.draft, this.offers, this.capture);
  private readonly health = new Health(this.watcher);
  private lastShown = '';
  private context: { value: Pick<Draft, 'turn' | 'lastTurn'>; chatId: string; at: number } | undefined;

  readonly subscribe = this.changed.on;
  readonly onNotice = this.notices.on;
  readonly pause = this.watcher.pause.bind(this.watcher);
  readonly resume = this.watcher.resume.bind(this.watcher);

  get tab() {
    return this.watcher.tab;
  }

  get state() {
    return this.watcher.state;
  }

  get offer() {
    return this.offers.current;
  }

  get choices() {
    return this.recaller.choices;
  }

  get status(): TabStatus {
    const { tab, state } = this;
    const broken = [...this.health.faults];
    if (tab && this.sender.quirks.isInsertBroken) broken.push('insert');
    const count = this.offers.going.preview?.notes.filter(isMemory).length ?? 0;
    return {
      condition: conditionOf(this.watcher, broken),
      count,
      broken,
      tab: state?.consented ? tab : undefined,
    };
  }

  tabWithProject() {
    return this.watcher.tabWithProject();
  }

  drop(id: string): void {
    const { added, dropped } = this.choices;
    this.recaller.choose({ added: without(added, id), dropped: [...without(dropped, id), id] });
  }

  dropAll(): void {
    const shown = this.offer.preview?.notes.map(keyOf) ?? [];
    this.recaller.choose({ added: [], dropped: [...this.choices.dropped, ...shown], droppedAll: true });
  }

  add(...memoryIds: string[]): void {
    const { added, dropped } = this.choices;
    this.recaller.choose({
      added: [...without(added, ...memoryIds), ...memoryIds],
      dropped: without(dropped, ...memoryIds),
      droppedAll: false,
    });
  }

  restoreDropped(): void {
    this.recaller.choose({ dropped: [], droppedAll: false });
  }

  setShown(shown: Offer): void {
    this.offers.setShown(shown);
  }

  /** Call at the document's start, so that our listeners come before the page's. */
  start(): void {
    this.connectParts();
    this.listenToUser();
    keepShownChats(this.engine, this.watcher);
    reportStatus(this, () => this.watcher.look());
    site.watch(() => this.look());
    addEventListener('pagehide', () => this.capture.leave());
    addEventListener('pageshow', ({ persisted }) => persisted && this.reconnect());
    this.watcher.look();
    this.health.checkLater();
  }

  /** The browser closes the port of a page in its back/forward cache, and doesn't tell the page. */
  private reconnect(): void {
    this.engine.disconnect();
    this.recaller.discard();
    this.watcher.look();
    void this.watcher.enter();
    this.announceChange();
  }

  private connectParts(): void {
    const { watcher, draft, recaller, sender, health } = this;
    watcher.changed.on(() => {
      if (watcher.ended) this.notices.emit(watcher.ended);
      health.checkLater();
    });
    draft.changed.on((text) => {
      if (sender.isSending) return;
      this.offers.setText(text);
      health.checkLater();
    });
    this.outbox.delivered.on(() => {
      this.context = undefined;
      recaller.refresh();
    });
    sender.sentBare.on(() => this.notices.emit('sent-without-memories'));
    this.capture.accepted.on(({ turn: { projectUnknown, chatId } }) => {
      if (projectUnknown && chatId === this.tab?.chatId && this.state?.saving)
        this.notices.emit('project-unknown');
    });
    this.handoff.outdated.on(() => this.notices.emit('summary-outdated'));
    sender.finished.on((hasLeft) => {
      if (hasLeft) this.offers.setText('');
      this.context = undefined;
      draft.announceSoon();
      this.announceChange();
    });
    for (const part of [this.offers, health]) part.changed.on(() => this.announceChange());
  }

  /** Most keys change nothing that is shown, and must cost no render. */
  private announceChange(): void {
    const shown = JSON.stringify([this.tab, this.state, this.offer, this.choices, this.status]);
    if (shown === this.lastShown) return;
    this.lastShown = shown;
    this.changed.emit();
  }

  /** In this order: a send ends before its input is seen, and a draft is read before its gesture. */
  private listenToUser(): void {
    this.sender.guardSends();
    onUserInput(['keydown', 'beforeinput', 'paste', 'pointerdown'], () => {
      this.watcher.wake();
      if (!this.sender.isSending) this.capture.noteUserInput();
    });
    onUserInput(['click'], (event) => site.input.isLinkClick(event) && this.capture.followLink());
    this.draft.start();
    this.sender.start();
    watchEdits(this.engine, this.watcher, this.capture);
  }

  private look(): void {
    this.watcher.look();
    this.capture.look();
    if (!this.sender.isSending) this.draft.look();
    this.health.look();
  }

  private readContext(): Pick<Draft, 'turn' | 'lastTurn'> {
    const chatId = this.tab?.chatId;
    if (!chatId || !site.place.showsChat(chatId)) return { turn: 1 };
    const at = performance.now();
    if (this.context?.chatId === chatId && at - this.context.at < CONTEXT_LIFE_MS) return this.context.value;
    const rows = site.transcript.rows();
    const last = rows.findLast((row) => row.speaker === 'user');
    const lastTurn = last && splitBlock(site.transcript.read(last)).text.slice(0, LAST_TURN_LENGTH);
    const value = { turn: site.transcript.nextTurn(rows), lastTurn };
    if (last) this.context = { value, chatId, at };
    return value;
  }
}

function without(ids: readonly string[], ...unwanted: string[]): string[] {
  return ids.filter((id) => !unwanted.includes(id));
}
