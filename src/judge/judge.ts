import type { ChatState } from '../chat/turn';
import type { Span } from '../lang/text';
import type { Candidate } from '../memory/candidate';
import type { Pair, Verdict } from '../memory/comparer';
import type { Example } from '../memory/record';

export type { ChatState, Pair, Verdict };

/** One message of the user's, with all that is needed to read it alone. */
export interface Turn {
  /** Block-free, with the secrets that the exact guard knows masked. */
  text: string;
  at: number;
  pasted: readonly Span[];
  previousReply?: string;
  /** What the chat has been before this turn. */
  state: ChatState;
  /** The user chose these words to keep, so the reading has one candidate: the whole text. */
  verbatim?: boolean;
}

export interface ForgetRequest {
  /** The words that name what to forget. Empty for "forget that". */
  topic: string;
  /** It points at something said a moment ago. */
  recent: boolean;
  /** It plainly says to delete, and not just to stop using. */
  erase: boolean;
  /** It may be no such request, so the user is asked and nothing changes. */
  unsure: boolean;
}

export interface Reading {
  candidates: Candidate[];
  /** What the chat is after this turn. */
  state: ChatState;
  /** The caller masks these in all that it stores. */
  secrets: Span[];
  forget?: ForgetRequest;
  /** It says that it is not to be remembered. */
  offRecord?: boolean;
  /** The words that name a to-do reported as finished. Empty for a bare "done". */
  done?: string;
  /** Claude's words that the user accepted. */
  proposal?: string;
  /** It fixes the turn before, whose memories are then compared with its own. */
  corrects: boolean;
}

/** What one account brings to a reading. */
export interface ReadOptions {
  minConfidence: number;
  /** The user's latest corrections. */
  examples: readonly Example[];
  knownSubjects: readonly string[];
}

/** All judgement of meaning. Calls are slow, so they come in batches, and never while the store is locked. */
export interface Judge {
  /** A reading for each turn. The turns are independent of each other. */
  read(turns: readonly Turn[], options: ReadOptions): Promise<Reading[]>;
  /** A verdict for each pair. Scope, dates and exact repeats have been settled by `Comparer`. */
  compare(pairs: readonly Pair[]): Promise<Verdict[]>;
}
