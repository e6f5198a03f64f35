import type { Span } from '../lang/text';

/** Where a tab is. A new chat has no id until the site accepts its first turn. */
export interface Place {
  chatId?: string;
  projectId?: string;
}

/** One line of a block, as it was sent. */
export interface SentNote {
  /** `m1`, `m2`…, unique within a chat. */
  noteId: string;
  kind: NoteKind;
  memoryId?: string;
  /** Of the memory's text when it was sent, to notice a later edit without keeping a copy. */
  stamp?: number;
  /** Recall had left it out, and the user put it in. */
  added?: boolean;
}

/** Leaves out the words that a note of the preview also holds. */
export const toSentNote = ({ noteId, kind, memoryId, stamp, added }: SentNote): SentNote => ({
  noteId,
  kind,
  memoryId,
  stamp,
  ...(added && { added }),
});

/**
 * `memory` was recalled or added; `standing` is pinned or holds for any topic; `anchor` repeats this chat's
 * own; `correction` and `withdrawal` amend an earlier note; `new` tags an anchor of the message being sent;
 * `excerpt` quotes a past chat.
 */
export type NoteKind = 'memory' | 'standing' | 'anchor' | 'correction' | 'withdrawal' | 'new' | 'excerpt';

/** A message that the site accepted. */
export interface CapturedTurn {
  /** A UUID made at the send, so that handing a turn over twice is harmless. */
  id: string;
  accountId: string;
  chatId: string;
  projectId?: string;
  /** It may have been said in any project, so nothing is saved from it without a click. */
  projectUnknown?: boolean;
  /** Its chat was paused before it had an id. */
  pausesChat?: { until?: number };
  /** Counts the user's messages in the chat, from 1. */
  turn: number;
  at: number;
  /** Without our block. */
  text: string;
  pasted: Span[];
  /** It holds words that the user neither typed nor pasted, which a script of the page may have written. */
  unattested?: boolean;
  /** For an edit: the message that it replaces, without our block. */
  editOf?: string;
  /** Claude's reply to the turn before, which "yes, the second" refers to. */
  previousReply?: string;
  sent: SentNote[];
  /** The block carried the anchored style's protocol. */
  sentProtocol: boolean;
  blockTokens: number;
  /** Memories that the user dropped from the preview. */
  dropped: string[];
}

/** What a chat has been so far. */
export interface ChatState {
  /** The latest three, the latest first. */
  subjects: string[];
  /** A role-play or the like is under way. */
  pretending: boolean;
}

/** What is kept of a turn for good. It holds no text. */
export interface TurnRecord
  extends Pick<
    CapturedTurn,
    'id' | 'chatId' | 'projectId' | 'turn' | 'at' | 'sent' | 'sentProtocol' | 'blockTokens' | 'dropped'
  > {
  sourceKey: string;
  /** The length of the message, with its block. */
  tokens: number;
  replyTokens?: number;
  /** The ranges of the message that the user didn't type. Absent in older records. */
  pasted?: readonly Span[];
  /** An edit has left it on another branch. */
  abandoned?: boolean;
  /** Saving was off or paused, so it and its reply are never kept, even if its chat is opened later. */
  unsaved?: boolean;
  /** The subject that the chat was about after this turn. */
  subject?: string;
  /** With `subject`, the chat's state after this turn: see `stateBefore`. */
  earlierSubjects?: string[];
  pretending?: boolean;
  /** The user's marks on what was sent, by memory id. */
  marks?: Record<string, 'right' | 'wrong'>;
}
