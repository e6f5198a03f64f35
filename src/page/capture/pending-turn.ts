import { splitBlock } from '../../block/block';
import type { CapturedTurn } from '../../chat/turn';
import type { Tab } from '../../protocol/page';
import { type ProjectStatus, type Row, site } from '../../site';
import { NO_BLOCK, type Outgoing } from '../outgoing';
import type { Authored } from '../provenance';
import { showsMessage } from '../same-message';
import {
  afterObservation,
  awaitConfirmation,
  type Confirmation,
  type Observation,
  type SendStatus,
  statusOnLeaving,
} from './confirmation';

/** Too few to say anything: an accent, or a key that the site typed for the user. */
const STRAY_CHARACTERS = 2;
/** A new message is among the last rows of its chat. */
const ROWS_SEARCHED = 8;

/** What the user did, as known at the gesture. */
export interface Submission {
  readonly tab: Tab;
  readonly written: Authored;
  readonly outgoing: Outgoing;
  readonly dropped: string[];
  /** `doubtful` is a gesture that may have been meant for a menu or another button. */
  readonly source: 'composer' | 'doubtful' | 'edit';
  readonly editOf?: string;
  /** For an edit. */
  readonly turn?: number;
}

/** Reads the page for one submission. The turn's text comes from the user's input; the page only says whether it went. */
export class PendingTurn {
  state: Confirmation;
  outgoing: Outgoing;
  /** Its row, while that is mounted. */
  row: Row | undefined;
  /** Until the user touches the page, what the composer holds is the site's doing. */
  watchesBox: boolean;

  private readonly id = crypto.randomUUID();
  private readonly at = Date.now();
  /** Earlier messages of the same words. */
  private readonly lookalikes: Set<Element | string>;
  private readonly lastRow: Element | string | undefined;
  /** The transcript can name a new chat before the address does. */
  private readonly place: {
    chatId?: string;
    shownChatId?: string;
    projectId?: string;
    project: ProjectStatus;
  };
  private turn: number;
  /** From the first sight of its row. */
  private shown: { hasBlock: boolean; previousReply?: string } | undefined;

  constructor(
    readonly submission: Submission,
    rows: Row[],
    private readonly pausesChat: CapturedTurn['pausesChat'],
  ) {
    const { tab, source, outgoing, turn } = submission;
    this.state = awaitConfirmation(performance.now(), source === 'composer' && !site.composer.isBusy());
    this.outgoing = outgoing;
    this.watchesBox = source !== 'edit';
    this.lookalikes = new Set(this.rowsOfItsWords(rows).map(identityOf));
    this.lastRow = lastUserRow(rows);
    this.place = { chatId: tab.chatId, projectId: tab.projectId, project: site.place.projectStatus() };
    this.turn = turn ?? (tab.chatId ? site.transcript.nextTurn(rows) : 1);
  }

  get hasChat(): boolean {
    return this.place.chatId !== undefined;
  }

  get hasBlock(): boolean {
    return this.shown?.hasBlock ?? this.outgoing.block !== undefined;
  }

  /** `tab` is where the tab is now. */
  look(rows: Row[], tab: Tab | undefined): SendStatus {
    const { place } = this;
    if (!tab || (place.chatId !== undefined && place.chatId !== tab.chatId))
      return statusOnLeaving(this.state);
    const box = this.readBox();
    this.findRow(rows);
    if (this.row || this.state.hasLeftBox || box === 'empty') {
      place.chatId ??= tab.chatId;
      place.projectId ??= tab.projectId;
      if (this.row) place.shownChatId = site.transcript.chatId();
      if (place.project !== 'known') place.project = site.place.projectStatus();
    }
    const lastRow = lastUserRow(rows);
    this.state = afterObservation(this.state, {
      now: performance.now(),
      box,
      row: this.row && replyTo(this.row, rows),
      lastRow: lastRow === undefined ? 'unreadable' : lastRow === this.lastRow ? 'same' : 'new',
      canReadReplies: rows.some((row) => row.speaker === 'claude'),
      isBusy: site.composer.isBusy(),
      isPlaced: (place.chatId ?? place.shownChatId) !== undefined && place.project !== 'loading',
    });
    return this.state.verdict;
  }

  toTurn(): CapturedTurn {
    const { tab, written, dropped, editOf } = this.submission;
    const { chatId, shownChatId, projectId, project } = this.place;
    const { sent, sentProtocol, blockTokens } = this.hasBlock ? this.outgoing : NO_BLOCK;
    return {
      id: this.id,
      accountId: tab.accountId,
      // A tab can close before the site has named its new chat.
      chatId: chatId ?? shownChatId ?? this.id,
      projectId,
      ...(project !== 'known' && { projectUnknown: true }),
      pausesChat: this.pausesChat,
      turn: this.turn,
      at: this.at,
      text: written.text,
      pasted: written.pasted,
      unattested: written.unattested.reduce((sum, [from, to]) => sum + to - from, 0) > STRAY_CHARACTERS,
      editOf,
      previousReply: this.shown?.previousReply,
      sent,
      sentProtocol,
      blockTokens,
      dropped,
    };
  }

  private readBox(): Observation['box'] {
    const composer = this.watchesBox ? site.composer.find() : undefined;
    if (!composer) return undefined;
    const { text } = splitBlock(site.readText(composer));
    if (text.trim() === '') return 'empty';
    return showsMessage(text, this.submission.written.text) ? 'message' : 'other';
  }

  private rowsOfItsWords(rows: Row[]): Row[] {
    const { text } = this.submission.written;
    return rows
      .slice(-ROWS_SEARCHED)
      .filter((row) => row.speaker === 'user' && showsMessage(site.transcript.read(row), text));
  }

  private findRow(rows: Row[]): void {
    const { source, tab } = this.submission;
    const { read, turnAt } = site.transcript;
    const known = this.row?.element;
    this.row =
      rows.find((row) => row.element === known) ??
      this.rowsOfItsWords(rows).findLast((row) => !this.lookalikes.has(identityOf(row)));
    if (!this.row) return;
    if (source !== 'edit' && tab.chatId) this.turn = Math.max(this.turn, turnAt(this.row.element));
    const previous = rows[rows.indexOf(this.row) - 1];
    this.shown ??= {
      hasBlock: splitBlock(read(this.row).trimStart()).lines !== undefined,
      previousReply: previous?.speaker === 'claude' ? read(previous) : undefined,
    };
  }
}

const identityOf = (row: Row): Element | string => site.transcript.keyOf(row) ?? row.element;

function lastUserRow(rows: Row[]): Element | string | undefined {
  const last = rows.findLast((row) => row.speaker === 'user');
  return last && identityOf(last);
}

function replyTo(row: Row, rows: Row[]): Observation['row'] {
  const next = rows[rows.indexOf(row) + 1];
  if (next?.speaker !== 'claude') return 'no-reply';
  const hasBegun = site.transcript.isStreaming(next) !== undefined && site.transcript.read(next) !== '';
  return hasBegun ? 'reply-begun' : 'reply-pending';
}
