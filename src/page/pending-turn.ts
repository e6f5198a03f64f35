import { splitBlock } from '../block/block';
import type { CapturedTurn } from '../chat/turn';
import type { Tab } from '../protocol/page';
import { findComposer, isBusy } from '../site/composer';
import { type ProjectStatus, projectStatus } from '../site/place';
import { readText } from '../site/text';
import { isStreaming, keyOf, nextTurn, type Row, readRow, shownChatId, turnAt } from '../site/transcript';
import { NO_BLOCK, type Outgoing } from './outgoing';
import type { Authored } from './provenance';
import { showsMessage } from './same-message';

/** A draft that is still in the box this long after its gesture wasn't sent by it. */
const DEPARTURE_MS = 15_000;
/** A site that rejects a send has taken it back by then. */
const GRACE_MS = 4000;
/** A queued message waits for the reply before it to end. */
const GIVE_UP_MS = 15 * 60_000;
/** Too few to say anything: an accent, or a key that the site typed for the user. */
const STRAY_CHARACTERS = 2;
/** A new message is among the last rows of its chat. */
const ROWS_SEARCHED = 8;

/** What the user did, as known at the gesture. */
export interface Send {
  tab: Tab;
  written: Authored;
  outgoing: Outgoing;
  dropped: string[];
  /** `doubtful` is a gesture that may have been meant for a menu or another button. */
  source: 'composer' | 'doubtful' | 'edit';
  editOf?: string;
  /** For an edit. */
  turn?: number;
  onAccepted?(chatId: string, hasBlock: boolean): void;
}

export type Verdict = 'waiting' | 'accepted' | 'dropped';

/** A message that the user tried to send. Its text comes from their input; the page only says whether it went. */
export class PendingTurn {
  readonly id = crypto.randomUUID();
  /** The draft left the composer by the site's doing. */
  hasDeparted = false;
  /** Its row, while that is mounted. */
  row: Row | undefined;
  wasShown = false;
  /** The user has since touched the page, so what the composer holds is no longer the site's doing. */
  isSealed = false;

  private readonly at = Date.now();
  private readonly startedAt = performance.now();
  /** Earlier messages of the same words. */
  private readonly earlier: Set<Element | string>;
  private readonly isQueued = isBusy();
  private readonly lastMessage: Element | string | undefined;
  private waitingSince = performance.now();
  private chatId: string | undefined;
  /** The transcript can name a new chat before the address does. */
  private shownChatId: string | undefined;
  private projectId: string | undefined;
  private project: ProjectStatus;
  private turn: number;
  /** It has no row, or one with no reply under way. */
  private looksFailed = false;
  private hasBlock: boolean | undefined;
  private previousReply: string | undefined;

  constructor(
    readonly send: Send,
    rows: Row[],
  ) {
    const twins = rows
      .slice(-ROWS_SEARCHED)
      .filter((row) => row.speaker === 'user' && showsMessage(readRow(row), send.written.text));
    this.earlier = new Set(twins.map(identityOf));
    this.lastMessage = lastMessageOf(rows);
    this.chatId = send.tab.chatId;
    this.projectId = send.tab.projectId;
    this.project = projectStatus();
    this.turn = send.turn ?? (send.tab.chatId ? nextTurn(rows) : 1);
  }

  /** `tab` is where the tab is now. */
  judge(rows: Row[], tab: Tab | undefined): Verdict {
    if (!tab || (this.chatId !== undefined && this.chatId !== tab.chatId)) return this.judgeOnLeaving();
    if (this.hasReturned()) return 'dropped';
    this.findRow(rows);
    if (this.row || this.hasDeparted) {
      this.chatId ??= tab.chatId;
      if (this.row) this.shownChatId = shownChatId();
      if (this.chatId === tab.chatId) this.projectId ??= tab.projectId;
      if (this.project !== 'known') this.project = projectStatus();
    }
    const age = performance.now() - this.startedAt;
    if (!this.hasDeparted && !this.wasShown) return age > DEPARTURE_MS ? 'dropped' : 'waiting';
    if (this.isAnswered(rows) && (this.chatId ?? this.shownChatId) && this.project !== 'loading')
      return 'accepted';
    return age > GIVE_UP_MS ? 'dropped' : 'waiting';
  }

  /** The page will tell us no more, so a message that looked sent at the last sight of it counts. */
  judgeOnLeaving(): Verdict {
    const hasPlainlyLeft = this.hasDeparted && !this.isQueued && this.send.source === 'composer';
    const looksSent = !this.looksFailed && (this.wasShown ? this.row !== undefined : hasPlainlyLeft);
    return looksSent ? 'accepted' : 'dropped';
  }

  get hasChat(): boolean {
    return this.chatId !== undefined;
  }

  get wentWithBlock(): boolean {
    return this.hasBlock ?? this.send.outgoing.block !== undefined;
  }

  toTurn(): CapturedTurn {
    const { tab, written, outgoing, dropped, editOf } = this.send;
    const { sent, sentProtocol, blockTokens } = this.wentWithBlock ? outgoing : NO_BLOCK;
    return {
      id: this.id,
      accountId: tab.accountId,
      // A tab can close before the site has named its new chat.
      chatId: this.chatId ?? this.shownChatId ?? this.id,
      projectId: this.projectId,
      ...(this.project !== 'known' && { projectUnknown: true }),
      turn: this.turn,
      at: this.at,
      text: written.text,
      pasted: written.pasted,
      unattested: written.unattested.reduce((sum, [from, to]) => sum + to - from, 0) > STRAY_CHARACTERS,
      editOf,
      previousReply: this.previousReply,
      sent,
      sentProtocol,
      blockTokens,
      dropped,
    };
  }

  private hasReturned(): boolean {
    if (this.isSealed || this.send.source === 'edit') return false;
    const composer = findComposer();
    if (!composer) return false;
    const { text } = splitBlock(readText(composer));
    if (this.hasDeparted) return text.trim() !== '' && showsMessage(text, this.send.written.text);
    this.hasDeparted = text.trim() === '';
    this.waitingSince = performance.now();
    return false;
  }

  private findRow(rows: Row[]): void {
    const isMine = (row: Row) =>
      row.speaker === 'user' &&
      !this.earlier.has(identityOf(row)) &&
      showsMessage(readRow(row), this.send.written.text);
    const known = this.row?.element;
    this.row = rows.find((row) => row.element === known) ?? rows.slice(-ROWS_SEARCHED).findLast(isMine);
    if (!this.row) return;
    if (this.send.source !== 'edit' && this.send.tab.chatId)
      this.turn = Math.max(this.turn, turnAt(this.row.element));
    if (this.wasShown) return;
    this.wasShown = true;
    this.waitingSince = performance.now();
    this.hasBlock = splitBlock(readRow(this.row).trimStart()).lines !== undefined;
    const previous = rows[rows.indexOf(this.row) - 1];
    if (previous?.speaker === 'claude') this.previousReply = readRow(previous);
  }

  /** The site shows a row before its server has agreed, so only a reply, or time, proves a send. */
  private isAnswered(rows: Row[]): boolean {
    const waited = performance.now() - this.waitingSince;
    if (!this.row) {
      // Its row may be one that we can't match, or can't read at all.
      const last = lastMessageOf(rows);
      const mayBeShown = last === undefined || last !== this.lastMessage;
      this.looksFailed = waited > GRACE_MS && !mayBeShown;
      return !this.wasShown && waited > GRACE_MS && mayBeShown && (last === undefined || !isBusy());
    }
    const next = rows[rows.indexOf(this.row) + 1];
    const reply = next?.speaker === 'claude' ? next : undefined;
    if (reply && isStreaming(reply) !== undefined && readRow(reply) !== '') return true;
    const canReadReplies = rows.some((row) => row.speaker === 'claude');
    this.looksFailed = !reply && !isBusy() && canReadReplies;
    return waited > GRACE_MS && !this.looksFailed;
  }
}

const identityOf = (row: Row): Element | string => keyOf(row) ?? row.element;

function lastMessageOf(rows: Row[]): Element | string | undefined {
  const last = rows.findLast((row) => row.speaker === 'user');
  return last && identityOf(last);
}
