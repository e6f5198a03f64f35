import type { Match } from '../memory/match';

export interface RecallRequest {
  draft: string;
  now: number;
  chatId?: string;
  projectId?: string;
  /** It may name the subject of all that is said there. */
  projectName?: string;
  /** The turn that the draft will be, from 1. */
  turn: number;
  /** The user's last message in this chat, which a short follow-up borrows from. */
  lastTurn?: string;
  /** The subject that this chat has been about. */
  chatSubject?: string;
  /** From -1 (send more) to 1 (send less), learnt from the user's marks, adds and drops. 0 is the calibrated gate. */
  strictness: number;
}

export interface Recall {
  /** The best matches, whether or not they were chosen, best first. */
  ranked: Match[];
  /** Those to send, best first. */
  chosen: Match[];
  /** The draft asks how things used to be. */
  aboutPast: boolean;
  /** The near misses, which go on a click. */
  offered: Match[];
}
