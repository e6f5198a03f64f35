import type { CapturedTurn } from '../chat/turn';
import { findComposer } from '../site/composer';
import { noteProject } from '../site/place';
import { mountedRows } from '../site/transcript';
import { Emitter } from './emitter';
import type { Outbox } from './outbox';
import { PendingReply } from './pending-reply';
import { PendingTurn, type Send, type Verdict } from './pending-turn';
import { type Authored, NO_TEXT } from './provenance';
import type { TabWatcher } from './tab-watcher';

/** Some verdicts come with time alone, while the page stands still. */
const RECHECK_MS = 500;
const RECHECK_FOR_MS = 5000;

/** Follows each of the user's sends until the site accepts or drops it. With none pending, it reads nothing. */
export class Capture {
  readonly accepted = new Emitter<CapturedTurn>();

  private turns: PendingTurn[] = [];
  private replies: PendingReply[] = [];
  /** Messages sent from this tab that held a paste. */
  private readonly withPastes = new Map<string, Authored>();
  private emptying: MutationObserver | undefined;
  private lastStirAt = 0;
  private recheck: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly watcher: TabWatcher,
    private readonly outbox: Outbox,
  ) {}

  /** Call at the user's gesture, before the site has acted on it. */
  expect(send: Send): void {
    this.look();
    // An earlier gesture on a draft that is still here sent nothing.
    this.turns = this.turns.filter((turn) => turn.hasDeparted || turn.wasShown);
    // A site that is slow to empty the box lets one message be submitted twice.
    const isRepeat = this.turns.some(
      (turn) => !turn.hasDeparted && turn.send.written.text === send.written.text,
    );
    if (isRepeat && send.source !== 'edit') return;
    this.turns.push(new PendingTurn(send, mountedRows()));
    this.lookOnceEmptied();
    this.lookLater();
  }

  /** Call before the user's input has had its effect: a box that they empty was not emptied by a send. */
  noteUserInput(): void {
    if (this.turns.every((turn) => turn.isSealed)) return;
    this.look();
    for (const turn of this.turns) turn.isSealed = true;
  }

  look(): void {
    this.lastStirAt = performance.now();
    this.judgeAll();
  }

  private judgeAll(): void {
    if (this.turns.length === 0 && this.replies.every((reply) => reply.isStreaming)) return;
    this.watcher.look();
    const { tab, mayRead } = this.watcher;
    const rows = mayRead ? mountedRows() : [];
    this.settle((turn) => turn.judge(rows, tab));
    this.replies = this.replies.filter((reply) => {
      if (reply.turn.chatId !== (tab?.chatId ?? reply.turn.chatId) || !tab || reply.isOverdue) return false;
      const text = reply.read(rows);
      if (text !== undefined) void this.outbox.sendReply(reply.turn, text);
      return text === undefined;
    });
    this.lookLater();
  }

  /** What is known of who wrote a message that is being edited. */
  authorshipOf(text: string): Authored {
    return this.withPastes.get(text) ?? { ...NO_TEXT, text };
  }

  /** The next address is that of the link, and must not be taken for the new chat's own. */
  followLink(): void {
    this.look();
    this.settle((turn) => (turn.hasChat ? 'waiting' : turn.judgeOnLeaving()));
  }

  /** The page is closing. */
  leave(): void {
    this.look();
    this.settle((turn) => turn.judgeOnLeaving());
  }

  private settle(judge: (turn: PendingTurn) => Verdict): void {
    if (this.watcher.state?.consented === false) this.turns = [];
    const verdicts = this.turns.map((turn) => ({ turn, verdict: judge(turn) }));
    this.turns = verdicts.filter(({ verdict }) => verdict === 'waiting').map(({ turn }) => turn);
    for (const { turn, verdict } of verdicts) {
      if (verdict === 'accepted') this.accept(turn);
    }
    const lookSent = this.turns.filter((turn) => turn.judgeOnLeaving() === 'accepted');
    if (verdicts.length > 0) this.outbox.holdTurns(lookSent.map((turn) => turn.toTurn()));
  }

  private accept(pending: PendingTurn): void {
    const turn = pending.toTurn();
    if (turn.projectId || !pending.send.tab.chatId) noteProject(turn.chatId, turn.projectId);
    if (turn.pasted.length > 0) this.withPastes.set(turn.text, pending.send.written);
    this.outbox.sendTurn(turn);
    this.accepted.emit(turn);
    if (pending.row) this.replies.push(new PendingReply(turn, pending.row.element));
    pending.send.onAccepted?.(turn.chatId, pending.wentWithBlock);
  }

  /** In the very task of the send, so that the engine hears of it before the tab can die. */
  private lookOnceEmptied(): void {
    this.emptying?.disconnect();
    const composer = findComposer();
    if (!composer) return;
    this.emptying = new MutationObserver((_, observer) => {
      if (composer.textContent) return;
      observer.disconnect();
      this.look();
    });
    this.emptying.observe(composer, { childList: true, subtree: true });
  }

  private lookLater(): void {
    clearTimeout(this.recheck);
    if (performance.now() - this.lastStirAt > RECHECK_FOR_MS) return;
    this.recheck = setTimeout(() => this.judgeAll(), RECHECK_MS);
  }
}
