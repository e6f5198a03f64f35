import { type NoteFacts, type Remark, shorten, writeNote, writeNotice } from '../block/note';
import { WORDING } from '../block/wording';
import type { Language } from '../lang/text';
import { isCold, isPast } from '../memory/decay';
import { replacedValues } from '../memory/history';
import type { Lookup, Memory, Statement } from '../memory/record';
import { stampOf } from '../memory/stamp';
import type { Reason } from '../recall/request';
import type { Branch } from './branch';
import type { Note } from './preview';
import type { NoteKind } from './turn';

/** What every line of one block is written against. */
export interface Setting {
  branch: Branch;
  lookup: Lookup;
  language: Language;
  projectId?: string;
  now: number;
  /** The memories that the user has dropped from this message. */
  dropped: readonly string[];
}

/** A note before it has a place in the block, and so an id. */
export interface Entry extends Omit<Note, 'noteId' | 'line'> {
  /** `maxLength` shortens the memory's text. */
  write(noteId: string, maxLength?: number): string;
}

/** Changes when what we told Claude of a memory stops being true. */
export const sentStamp = ({ text, state }: Memory): number => stampOf(`${state} ${text}`);

export const inScope = (memory: Memory, projectId: string | undefined): boolean =>
  memory.projectId === undefined || memory.projectId === projectId;

/** The memories that `memory` is in open conflict with. */
export function rivalsOf(memory: Memory, { lookup, projectId }: Setting): Memory[] {
  return memory.conflicts
    .flatMap((id) => lookup(id) ?? [])
    .filter((rival) => rival.state === 'active' && inScope(rival, projectId));
}

function factsOf(memory: Memory, setting: Setting): NoteFacts {
  const { branch, lookup, projectId, now, dropped } = setting;
  // Quoting another memory sends it, so it must be free to go.
  const isQuotable = (other: Memory) =>
    inScope(other, projectId) &&
    other.delivery !== 'ask' &&
    !branch.wasDropped(other.id) &&
    !dropped.includes(other.id);
  const predecessor = replacedValues(memory, lookup).find(
    (old) => old.state === 'superseded' && isQuotable(old),
  );
  const remarks: (Remark | false)[] = [
    (memory.state === 'superseded' || memory.state === 'done') && memory.state,
    memory.state === 'active' && isCold(memory, now) && 'cold',
    isPast(memory, now) && 'past',
    memory.sources.length > 0 && memory.sources.every(({ speaker }) => speaker === 'claude') && 'byClaude',
  ];
  return {
    statement: memory,
    saidAt: memory.saidAt,
    turn: branch.saidAt(memory),
    remarks: remarks.filter((remark) => remark !== false),
    replaces: predecessor?.text,
    disputedBy: rivalsOf(memory, setting).find(isQuotable)?.text,
  };
}

function writer(facts: NoteFacts, language: Language): Entry['write'] {
  return (noteId, maxLength) => {
    if (maxLength === undefined) return writeNote(noteId, facts, language);
    const statement = { ...facts.statement, text: shorten(facts.statement.text, maxLength) };
    return writeNote(noteId, { ...facts, statement, remarks: [...facts.remarks, 'shortened'] }, language);
  };
}

export function memoryEntry(
  memory: Memory,
  how: { kind: NoteKind; reasons?: Reason[]; corrects?: string },
  setting: Setting,
): Entry {
  return {
    kind: how.kind,
    memoryId: memory.id,
    stamp: sentStamp(memory),
    text: memory.text,
    type: memory.type,
    reasons: how.reasons ?? [],
    write: writer({ ...factsOf(memory, setting), corrects: how.corrects }, setting.language),
  };
}

/** Tags an anchor of the message being sent, which is not stored yet. */
export function newAnchorEntry(statement: Statement, { branch, language, now }: Setting): Entry {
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
  { lookup, language, now }: Setting,
): Entry {
  const memory = lookup(notice.memoryId);
  const tag = notice.kind === 'correction' ? 'correction' : 'withdrawn';
  return {
    ...notice,
    stamp: memory && sentStamp(memory),
    reasons: [],
    write: (noteId) => writeNotice(noteId, { tag, text: notice.text, at: now }, language),
  };
}

/** Withdraws a memory by the id that Claude knows it by, or else by the user's words for it. */
export function withdrawalEntry(memoryId: string, topic: string, setting: Setting): Entry {
  const wording = WORDING[setting.language];
  const note = setting.branch.notes.get(memoryId);
  const text = note ? wording.withdrawnNote(note.noteId) : wording.withdrawnTopic(topic);
  return noticeEntry({ kind: 'withdrawal', memoryId, text }, setting);
}
