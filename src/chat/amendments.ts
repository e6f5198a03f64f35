import { WORDING } from '../block/wording';
import { needsClick, wasMerged } from '../memory/history';
import type { Memory } from '../memory/record';
import { inScope } from '../memory/scope';
import { successorsOf } from '../memory/transitions';
import type { DatedNote } from './branch';
import {
  type BlockContext,
  memoryEntry,
  type NoteEntry,
  noticeEntry,
  sentStamp,
  withdrawalEntry,
} from './entry';

function amend(memoryId: string, note: DatedNote, context: BlockContext): NoteEntry | undefined {
  const { branch, lookup, language, projectId } = context;
  const memory = lookup(memoryId);
  if (note.kind === 'withdrawal' || (memory && sentStamp(memory, projectId) === note.stamp)) return undefined;
  const notice = (text: string) => noticeEntry({ kind: 'correction', memoryId, text }, context);

  if (memory?.state === 'done') return notice(WORDING[language].doneNote(note.noteId));
  if (memory?.state !== 'active' && memory?.state !== 'superseded')
    return withdrawalEntry(memoryId, '', context);

  const successors = successorsOf(memory, lookup);
  // Once a successor has been sent, the next change corrects that note instead.
  if (successors.some(({ id }) => (branch.notes.get(id)?.turn ?? 0) > note.turn)) return undefined;
  const latest = successors.at(-1) ?? memory;
  if (latest.state === 'withdrawn') return withdrawalEntry(memoryId, '', context);
  const current = latest.state === 'active' ? latest : undefined;
  if (current && branch.isBeingRewritten(current)) return undefined;
  if (current && wasMerged(memory) && memory.successorId === current.id) return undefined;
  return current && !needsClick(current) && inScope(current, projectId)
    ? memoryEntry(current, { kind: 'correction', corrects: note.noteId }, context)
    : notice(WORDING[language].outdatedNote(note.noteId));
}

/** One line for each memory that has changed or gone since this branch was sent it, or was withdrawn in it. */
export function amendments(withdrawnHere: readonly Memory[], context: BlockContext): NoteEntry[] {
  const { notes } = context.branch;
  return [
    ...[...notes].flatMap(([memoryId, note]) => amend(memoryId, note, context) ?? []),
    ...withdrawnHere
      .filter((memory) => !notes.has(memory.id))
      .map((memory) => withdrawalEntry(memory.id, memory.withdrawal?.topic ?? '', context)),
  ];
}
