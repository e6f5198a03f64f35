/**
 * Whether a message that the user tried to send went. It is pure: `pending-turn.ts` feeds it observations of the page.
 *
 *     waiting ─▶ accepted   a reply has begun, or the message has stayed sent for a while
 *        └─────▶ dropped    it came back to the box, or never left
 *
 * 1. A verdict is final.
 * 2. Nothing is accepted that neither left the box nor showed in a row.
 * 3. While the page can still tell more, nothing is accepted before its chat and project are settled.
 * 4. No message waits for ever.
 */

/** A draft that is still in the box this long after its gesture wasn't sent by it. */
const DEPARTURE_MS = 15_000;
/** A site that rejects a send has taken it back by then. */
const GRACE_MS = 4000;
/** A queued message waits for the reply before it to end. */
const GIVE_UP_MS = 15 * 60_000;

export type SendStatus = 'waiting' | 'accepted' | 'dropped';

export interface Confirmation {
  verdict: SendStatus;
  /** An emptied box is proof enough: the gesture was a plain send, and no reply stood in its way. */
  isPlainSend: boolean;
  startedAt: number;
  /** When it left the box, or first showed in a row. */
  since: number;
  hasLeftBox: boolean;
  row: 'unseen' | 'shown' | 'gone';
  /** It has no row, or one with no reply under way. */
  looksFailed: boolean;
}

export interface Observation {
  now: number;
  /** Absent when the box says nothing of this message, as once the user has touched the page. */
  box?: 'empty' | 'message' | 'other';
  /** The message's own row, by what follows it. */
  row?: 'no-reply' | 'reply-pending' | 'reply-begun';
  /** The last row of the user's, against that at the gesture. */
  lastRow: 'same' | 'new' | 'unreadable';
  canReadReplies: boolean;
  isBusy: boolean;
  /** Its chat has a name, and its project isn't still loading. */
  isPlaced: boolean;
}

export function awaitConfirmation(now: number, isPlainSend: boolean): Confirmation {
  return {
    verdict: 'waiting',
    isPlainSend,
    startedAt: now,
    since: now,
    hasLeftBox: false,
    row: 'unseen',
    looksFailed: false,
  };
}

export function afterObservation(before: Confirmation, observation: Observation): Confirmation {
  if (before.verdict !== 'waiting') return before;
  const { now, box, row } = observation;
  if (before.hasLeftBox && box === 'message') return { ...before, verdict: 'dropped' };

  const isFirstSign =
    (box !== undefined && !before.hasLeftBox) || (row !== undefined && before.row === 'unseen');
  const state: Confirmation = {
    ...before,
    since: isFirstSign ? now : before.since,
    hasLeftBox: before.hasLeftBox || box === 'empty',
    row: row ? 'shown' : before.row === 'unseen' ? 'unseen' : 'gone',
  };
  const age = now - state.startedAt;
  if (!state.hasLeftBox && state.row === 'unseen')
    return { ...state, verdict: age > DEPARTURE_MS ? 'dropped' : 'waiting' };

  const { looksFailed, isProved } = weigh(state, observation);
  const verdict = isProved && observation.isPlaced ? 'accepted' : age > GIVE_UP_MS ? 'dropped' : 'waiting';
  return { ...state, looksFailed, verdict };
}

/** The site shows a row before its server has agreed, so only a reply, or time, proves a send. */
function weigh(state: Confirmation, { now, row, lastRow, canReadReplies, isBusy }: Observation) {
  const isPastGrace = now - state.since > GRACE_MS;
  if (row) {
    const looksFailed = row === 'no-reply' && !isBusy && canReadReplies;
    return { looksFailed, isProved: row === 'reply-begun' || (isPastGrace && !looksFailed) };
  }
  // Its row may be one that we can't match, or can't read at all.
  const mayBeShown = lastRow === 'unreadable' || (lastRow === 'new' && !isBusy);
  return {
    looksFailed: isPastGrace && lastRow === 'same',
    isProved: isPastGrace && state.row === 'unseen' && mayBeShown,
  };
}

/** The page will tell us no more, so a message that looked sent at the last sight of it counts. */
export function statusOnLeaving({
  verdict,
  looksFailed,
  row,
  hasLeftBox,
  isPlainSend,
}: Confirmation): SendStatus {
  if (verdict !== 'waiting') return verdict;
  const looksSent = row === 'shown' || (row === 'unseen' && hasLeftBox && isPlainSend);
  return looksSent && !looksFailed ? 'accepted' : 'dropped';
}
