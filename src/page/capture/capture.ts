import type { CapturedTurn } from '../../chat/turn';
import { site } from '../../site';
import { Emitter } from '../emitter';
import type { Outgoing } from '../outgoing';
import type { TabWatcher } from '../tab-watcher';
import { type SendStatus, statusOnLeaving } from './confirmation';
import type { Outbox } from './outbox';
import { PendingReply } from './pending-reply';
import { PendingTurn, type Submission } from './pending-turn';

/** Some sends are confirmed by time alone, with no change in the page to wake us. */
const RECHECK_MS = 500;
const RECHECK_FOR_MS = 5000;

export interface Acceptance {
  submission: Submission;
  turn: CapturedTurn;
  hasBlock: boolean;
}

/** Follows each of the user's sends until the site accepts or drops it. With none pending, it reads nothing. */
export class Capture {
  readonly accepted = new Emitter<Acceptance>();

  private turns: PendingTurn[] = [];
  private replies: PendingReply[] = [];
  private emptying: MutationObserver | undefined;
  private lastChangeAt = 0;
  private recheck: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly watcher: TabWatcher,
    private readonly outbox: Outbox,
  ) {}

  /** Call at the user's gesture, before the site has acted on it. */
  expect(submission: Submission): void {
    this.look();
    // An earlier gesture on a draft that is still here sent nothing.
    this.turns = this.turns.filter(({ state }) => state.hasLeftBox || state.row !== 'unseen');
    // A site that is slow to empty the box lets one message be submitted twice.
    const isRepeat = this.turns.some(
      (turn) => !turn.state.hasLeftBox && turn.submission.written.text === submission.written.text,
    );
    if (isRepeat && submission.source !== 'edit') return;
    const pause = this.watcher.newChatPause.takeAlong(submission.tab);
    this.turns.push(new PendingTurn(submission, site.transcript.rows(), pause));
    this.lookOnceEmptied();
    this.lookLater();
  }

  /** Says what now stands before a submission's text in the composer. */
  attach(submission: Submission, outgoing: Outgoing): void {
    const turn = this.turns.find((one) => one.submission === submission);
    if (turn) turn.outgoing = outgoing;
  }

  /** Call before the user's input has had its effect: a box that they empty was not emptied by a send. */
  noteUserInput(): void {
    if (!this.turns.some((turn) => turn.watchesBox)) return;
    this.look();
    for (const turn of this.turns) turn.watchesBox = false;
  }

  look(): void {
    this.lastChangeAt = performance.now();
    this.checkAll();
  }

  private checkAll(): void {
    if (this.turns.length === 0 && this.replies.every((reply) => reply.isStreaming)) return;
    this.watcher.look();
    const { tab, mayRead } = this.watcher;
    const rows = mayRead ? site.transcript.rows() : [];
    this.settle((turn) => turn.look(rows, tab));
    this.replies = this.replies.filter((reply) => {
      if (reply.turn.chatId !== (tab?.chatId ?? reply.turn.chatId) || !tab || reply.isOverdue) return false;
      const text = reply.read(rows);
      if (text !== undefined) void this.outbox.sendReply(reply.turn, text);
      return text === undefined;
    });
    this.lookLater();
  }

  /** The next address is that of the link, and must not be taken for the new chat's own. */
  followLink(): void {
    this.look();
    this.settle((turn) => (turn.hasChat ? 'waiting' : statusOnLeaving(turn.state)));
  }

  /** The page is closing. */
  leave(): void {
    this.look();
    this.settle((turn) => statusOnLeaving(turn.state));
  }

  private settle(decide: (turn: PendingTurn) => SendStatus): void {
    if (this.watcher.state?.consented === false) this.turns = [];
    const verdicts = this.turns.map((turn) => ({ turn, verdict: decide(turn) }));
    this.turns = verdicts.filter(({ verdict }) => verdict === 'waiting').map(({ turn }) => turn);
    for (const { turn, verdict } of verdicts) {
      if (verdict === 'accepted') this.accept(turn);
    }
    const lookSent = this.turns.filter((turn) => statusOnLeaving(turn.state) === 'accepted');
    if (verdicts.length > 0) this.outbox.holdTurns(lookSent.map((turn) => turn.toTurn()));
  }

  private accept(pending: PendingTurn): void {
    const { submission, hasBlock } = pending;
    const turn = pending.toTurn();
    if (turn.projectId || !submission.tab.chatId) site.place.noteProject(turn.chatId, turn.projectId);
    this.outbox.sendTurn(turn);
    if (pending.row) this.replies.push(new PendingReply(turn, pending.row.element));
    this.accepted.emit({ submission, turn, hasBlock });
  }

  /** In the very task of the send, so that the engine hears of it before the tab can die. */
  private lookOnceEmptied(): void {
    this.emptying?.disconnect();
    const composer = site.composer.find();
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
    if (performance.now() - this.lastChangeAt > RECHECK_FOR_MS) return;
    this.recheck = setTimeout(() => this.checkAll(), RECHECK_MS);
  }
}
