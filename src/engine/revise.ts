import { moveHistory, onItsCard } from '../core/cards';
import type { Edit } from '../core/edit';
import { type Arrival, acceptPending, withVectors } from '../core/ingest';
import { mentioned } from '../lang/mentions';
import type { Candidate, Provenance } from '../memory/candidate';
import { cardFor, cardKey, placeOn } from '../memory/card';
import { contextAfterEdit, exampleOf } from '../memory/correction';
import { asPrivate, keepingUnchecked, unpinnedDelivery } from '../memory/history';
import { sourceKey } from '../memory/keys';
import { reconsider } from '../memory/reconcile';
import type { Memory } from '../memory/record';
import { Revision } from '../memory/revision';
import { touch } from '../memory/touch';
import { restore } from '../memory/transitions';
import { EngineError } from '../protocol/errors';
import type { MemoryPatch } from '../protocol/library';
import type { UndoToken } from '../protocol/page';
import { paced } from '../util/paced';
import type { Account } from './account';
import { describeAll } from './describe';
import type { Engine } from './engine';
import { readStatement } from './message';
import { noteUnreconciled, reconcileSynced } from './sync/reconcile';

export function requireMemory(account: Account, id: string): Memory {
  const memory = account.lookup(id);
  if (!memory) throw new EngineError('not-found');
  return memory;
}

/** What words that are kept as they are say. It refuses bad ones, and names the cause. */
async function describe(account: Account, raw: string, at: number): Promise<Candidate> {
  const [candidate] = await describeAll(account, [{ text: readStatement(raw), at }]);
  if (!candidate) throw new EngineError('secret');
  return candidate;
}

/** Words that the user asks to keep as they are, ready for intake. */
export async function verbatimArrivals(
  engine: Engine,
  account: Account,
  raw: string,
  from: Omit<Provenance, 'key' | 'at'>,
  subject?: string,
): Promise<Arrival[]> {
  const at = Date.now();
  const described = await describe(account, raw, at);
  // Claude's words may be kept, but never become an instruction for every chat.
  const candidate = {
    ...described,
    subject: described.subject ?? subject,
    ...(from.speaker === 'claude' && { standing: false }),
  };
  const provenance = { ...from, key: sourceKey(from.chatId ?? '', described.text), at };
  return withVectors([{ candidate, provenance, isRequested: true }], engine.modelsIfReady(account));
}

/** An edit that puts another name in the place of the subject's is about that other. */
function subjectAfterEdit({ text, subject }: Memory, wording: Candidate): string | undefined {
  const names = (words: string, name: string) => mentioned(words, [name]).length > 0;
  if (!subject || !names(text, subject) || names(wording.text, subject)) return subject;
  return [wording.subject, ...wording.entities].find((name) => name && !names(text, name)) ?? subject;
}

function reword(edit: Edit, memory: Memory, wording: Candidate, now: number): void {
  const { text, entities, date, section, sensitive } = wording;
  const keptDate = memory.date && text.includes(memory.date.phrase) ? memory.date : date;
  const context = contextAfterEdit(memory, text);
  const patch: Partial<Memory> = {
    text,
    entities,
    date: keptDate,
    confidence: 1,
    context,
    // An edit moves nothing in the profile. But words that the judge hasn't read get no section.
    section: section && (memory.section ?? section),
    ...(sensitive && asPrivate(memory)),
  };
  const edited = touch(memory, patch, now, { kind: 'edited', before: memory.text });
  edit.apply({ put: [edited] });
  const subject = subjectAfterEdit(memory, wording);
  if (subject !== memory.subject) setFields(edit, edited, { subject }, now);
  const example = exampleOf(edited);
  if (example) edit.addExample(example);
}

/** A memory that has changed project, or left one, meets the values that hold where it now is. */
function enterScope(edit: Edit, { id, projectId, overrides = [] }: Memory, now: number): void {
  const revision = new Revision(edit.lookup, now);
  if (projectId) for (const other of overrides) revision.endOverrides(other, (by) => by.id === id);
  edit.apply(revision.toChange());
  const memory = edit.lookup(id) as Memory;
  if (memory.state === 'active')
    edit.apply(reconsider(memory, edit.comparer.neighbours(memory), now, edit.comparer, true));
}

function setFields(edit: Edit, memory: Memory, fields: Partial<Memory>, now: number): void {
  const pin = fields.delivery && {
    beforePin: fields.delivery === 'pinned' ? unpinnedDelivery(memory) : undefined,
    beforeLock: undefined,
  };
  const named = fields.subject && { subject: edit.index.cards.subjectFor(fields.subject) };
  const patched = touch(memory, { ...keepingUnchecked(memory, fields), ...pin, ...named }, now);
  const changed =
    cardKey(cardFor(patched)) === cardKey(cardFor(memory)) ? patched : onItsCard(edit, patched, now);
  edit.apply({ put: [changed] });
  if (changed.subject !== memory.subject) moveHistory(edit, changed, now);
  if (changed.projectId !== memory.projectId) enterScope(edit, changed, now);
}

function changeState(
  account: Account,
  edit: Edit,
  memory: Memory,
  state: NonNullable<MemoryPatch['state']>,
): void {
  const now = Date.now();
  if (memory.state === state || (memory.state === 'superseded' && state !== 'active')) return;
  if (state !== 'active') edit.apply({ put: [touch(memory, { state, review: undefined }, now)] });
  // One that has a history was current before, and must not be folded away from it.
  else if (memory.state === 'pending' && memory.replaces.length === 0) acceptPending(edit, memory);
  else edit.apply(restore(memory, account.lookup, now, edit.comparer));
}

export async function updateMemories(
  account: Account,
  ids: readonly string[],
  patch: MemoryPatch,
): Promise<UndoToken> {
  const { text: rawText, state, widen, moveTo, ...rest } = patch;
  const wording = rawText === undefined ? undefined : await describe(account, rawText, Date.now());
  const fields: Partial<Memory> = {
    ...rest,
    ...(widen && { projectId: undefined }),
    ...(moveTo && placeOn(moveTo)),
  };
  for (const name of ['subject', 'label'] as const) {
    const value = fields[name];
    if (value !== undefined) fields[name] = value.trim() ? readStatement(value) : undefined;
  }
  return account.mutate(async (edit) => {
    const now = Date.now();
    if (ids.length === 1) requireMemory(account, ids[0] ?? '');
    for await (const id of paced(ids)) {
      // Accepting one memory can fold another of the selection away.
      const memory = account.lookup(id);
      if (!memory) continue;
      if (wording && wording.text !== memory.text) reword(edit, memory, wording, now);
      if (Object.keys(fields).length > 0) setFields(edit, requireMemory(account, id), fields, now);
      if (state) changeState(account, edit, requireMemory(account, id), state);
    }
    return edit.undoToken();
  });
}

export function markWrong(account: Account, id: string): Promise<UndoToken> {
  return account.mutate((edit) => {
    const memory = requireMemory(account, id);
    changeState(account, edit, memory, 'archived');
    edit.addExample({ memoryId: id, at: Date.now(), text: memory.text });
    return edit.undoToken();
  });
}

export async function undoChange(engine: Engine, accountId: string, token: UndoToken): Promise<void> {
  const account = await engine.account(accountId);
  await account.mutate(async (edit) => {
    const sides = await account.undoLog.undo(token, edit, account, Date.now());
    if (sides) noteUnreconciled(account, edit, sides);
  });
  engine.inBackground(() => reconcileSynced(account));
}
