import type { CapturedTurn } from '../../chat/turn';
import { type Row, site } from '../../site';
import { showsMessage } from '../same-message';

/** Where the site doesn't say that a reply has ended, one that has stood still this long has. */
const STILL_MS = 1500;
const GIVE_UP_MS = 15 * 60_000;

/** Claude's reply to a captured turn, until it ends. */
export class PendingReply {
  private readonly startedAt = performance.now();
  private reply: Row | undefined;
  private seen = { text: '', at: 0 };

  constructor(
    readonly turn: CapturedTurn,
    private question: Element,
  ) {}

  get isOverdue(): boolean {
    return performance.now() - this.startedAt > GIVE_UP_MS;
  }

  /** Far cheaper to ask than `read`, which needs every row. */
  get isStreaming(): boolean {
    return (
      this.reply !== undefined &&
      site.transcript.isLive(this.reply.element) &&
      site.transcript.isStreaming(this.reply) === true
    );
  }

  /** The reply's text, once it has ended. */
  read(rows: Row[]): string | undefined {
    const question =
      rows.find((row) => row.element === this.question) ??
      rows.findLast(
        (row) => row.speaker === 'user' && showsMessage(site.transcript.read(row), this.turn.text),
      );
    if (!question) return undefined;
    this.question = question.element;
    const reply = rows[rows.indexOf(question) + 1];
    if (reply?.speaker !== 'claude') return undefined;
    this.reply = reply;
    const streaming = site.transcript.isStreaming(reply);
    if (streaming ?? (reply === rows.at(-1) && site.composer.isBusy())) return undefined;
    const text = site.transcript.read(reply);
    if (text !== this.seen.text) this.seen = { text, at: performance.now() };
    const hasEnded = streaming === false || performance.now() - this.seen.at > STILL_MS;
    return text !== '' && hasEnded ? text : undefined;
  }
}
