import type { ChatState, TurnRecord } from './turn';

const MAX_SUBJECTS = 3;

export const NEW_CHAT: ChatState = { subjects: [], pretending: false };

export function withSubject(state: ChatState, subject: string): ChatState {
  return { ...state, subjects: [...new Set([subject, ...state.subjects])].slice(0, MAX_SUBJECTS) };
}

/** A state as a turn's record keeps it. */
export function stateFields({ subjects: [subject, ...earlier], pretending }: ChatState): Partial<TurnRecord> {
  return { subject, earlierSubjects: earlier.length > 0 ? earlier : undefined, pretending };
}

/** What a chat has been before `turn`, by the last turn of that branch that was read. */
export function stateBefore(turn: number, records: readonly TurnRecord[]): ChatState {
  const last = records
    .filter((record) => !record.abandoned && record.turn < turn)
    .sort((a, b) => a.turn - b.turn || a.at - b.at)
    .findLast(({ subject, pretending }) => subject !== undefined || pretending !== undefined);
  if (!last) return NEW_CHAT;
  const { subject, earlierSubjects = [], pretending = false } = last;
  return { subjects: subject ? [subject, ...earlierSubjects] : earlierSubjects, pretending };
}
