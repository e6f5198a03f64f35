import { asidesOf, type NoteFacts, type Remark, shorten, writeNote, writeNotice } from '../block/note';
import { WORDING } from '../block/wording';
import type { Language } from '../lang/text';
import { isCold, isPast } from '../memory/decay';
import {
  affirmedAt,
  isOverridden,
  isUnchecked,
  isUndated,
  needsClick,
  replacedValues,
} from '../memory/history';
import type { Reason } from '../memory/match';
import type { Lookup, Memory, Statement } from '../memory/record';
import { inScope } from '../memory/scope';
import { checksum } from '../util/checksum';
import type { Branch } from './branch';
import type { Note } from './preview';
import type { NoteKind } from './turn';

/** What every line of one block is written against. */
export interface BlockContext {
  branch: Branch;
  lookup: Lookup;
  language: Language;
  projectId?: string;
  now: number;
  /** The memories that the user has dropped from this message. */
  dropped: readonly string[];
  /** The draft asks how things used to be. */
  aboutPast: boolean;
}

/** A note before it has a place in the block, and so an id. */
export interface NoteEntry extends Omit<Note, 'noteId' | 'line' | 'asides'> {
  /** What Claude reads and what the user sees, made together. `maxLength` shortens the memory's text. */
  write(noteId: string, maxLength?: number): Pick<Note, 'line' | 'text' | 'asides'>;
}

/** Changes when what we told Claude of a memory stops being true. */
export const sentStamp = (memory: Memory, projectId?: string): number =>
  checksum(`${isOverridden(memory, projectId) ? 'superseded' : memory.state} ${memory.text}`);

type Scope = Pick<BlockContext, 'lookup' | 'projectId'>;

/** The memories that `memory` is in open conflict with. */
function conflictsInScope(memory: Memory, { lookup, projectId }: Scope): Memory[] {
  return memory.conflicts
    .flatMap((id) => lookup(id) ?? [])
    .filter((rival) => rival.state === 'active' && inScope(rival, projectId));
}

/** Of a memory and those that it conflicts with, the one to send: the newest, then the most confident. */
export function likeliest(memory: Memory, scope: Scope): Memory {
  if (memory.state !== 'active') return memory;
  const sides = [memory, ...conflictsInScope(memory, scope)];
  sides.sort(
    (a, b) => affirmedAt(b) - affirmedAt(a) || b.confidence - a.confidence || (a.id < b.id ? 1 : -1),
  );
  return sides[0] ?? memory;
}

function factsOf(memory: Memory, context: BlockContext): NoteFacts {
  const { branch, lookup, projectId, now, dropped, aboutPast } = context;
  // Quoting another memory sends it, so it must be free to go.
  const isQuotable = (other: Memory) =>
    inScope(other, projectId) &&
    !needsClick(other) &&
    !branch.wasDropped(other.id) &&
    !dropped.includes(other.id);
  const predecessor = replacedValues(memory, lookup).find(
    (old) => old.state === 'superseded' && (aboutPast || !branch.isNew(old)) && isQuotable(old),
  );
  const remarks: (Remark | false)[] = [
    (memory.state === 'superseded' || memory.state === 'done') && memory.state,
    memory.state === 'active' && isCold(memory, now) && 'cold',
    isPast(memory, now) && 'past',
    memory.sources.length > 0 && memory.sources.every(({ speaker }) => speaker === 'claude') && 'byClaude',
  ];
  return {
    statement: memory,
    saidAt: isUndated(memory) ? undefined : memory.saidAt,
    turn: branch.saidAt(memory),
    remarks: remarks.filter((remark) => remark !== false),
    replaces: predecessor?.text,
    disputedBy: conflictsInScope(memory, context).find(isQuotable)?.text,
  };
}

function writer(whole: NoteFacts, language: Language): NoteEntry['write'] {
  const shortened = (maxLength: number): NoteFacts => ({
    ...whole,
    statement: { ...whole.statement, text: shorten(whole.statement.text, maxLength) },
    remarks: [...whole.remarks, 'shortened'],
  });
  return (noteId, maxLength) => {
    const facts = maxLength === undefined ? whole : shortened(maxLength);
    const line = writeNote(noteId, facts, language);
    return { line, text: facts.statement.text, asides: asidesOf(facts, language) };
  };
}

export function memoryEntry(
  memory: Memory,
  how: { kind: NoteKind; reasons?: Reason[]; corrects?: string },
  context: BlockContext,
): NoteEntry {
  return {
    kind: how.kind,
    memoryId: memory.id,
    stamp: sentStamp(memory, context.projectId),
    text: memory.text,
    type: memory.type,
    ...(needsClick(memory) && { isAskFirst: true }),
    ...(isUnchecked(memory) && { isUnchecked: true }),
    reasons: how.reasons ?? [],
    write: writer({ ...factsOf(memory, context), corrects: how.corrects }, context.language),
  };
}

/** A note for something that the draft itself asks to have remembered, and so is not stored yet. */
export function newAnchorEntry(statement: Statement, { branch, language, now }: BlockContext): NoteEntry {
  const facts: NoteFacts = { statement, saidAt: now, turn: branch.turn, remarks: ['new'] };
  return {
    kind: 'new',
    text: statement.text,
    type: statement.type,
    reasons: [],
    write: writer(facts, language),
  };
}

export function noticeEntry(
  notice: { kind: 'correction' | 'withdrawal'; memoryId: string; text: string },
  { lookup, language, now, projectId }: BlockContext,
): NoteEntry {
  const memory = lookup(notice.memoryId);
  const tag = notice.kind === 'correction' ? 'correction' : 'withdrawn';
  return {
    ...notice,
    stamp: memory && sentStamp(memory, projectId),
    reasons: [],
    write: (noteId) => ({
      line: writeNotice(noteId, { tag, text: notice.text, at: now }, language),
      text: notice.text,
      asides: [],
    }),
  };
}

/** Withdraws a memory by the id that Claude knows it by, or else by the user's words for it. */
export function withdrawalEntry(memoryId: string, topic: string, context: BlockContext): NoteEntry {
  const wording = WORDING[context.language];
  const note = context.branch.notes.get(memoryId);
  const text = note ? wording.withdrawnNote(note.noteId) : wording.withdrawnTopic(topic);
  return noticeEntry({ kind: 'withdrawal', memoryId, text }, context);
}
