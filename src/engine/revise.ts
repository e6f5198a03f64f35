import type { TurnRecord } from '../chat/turn';
import { describe } from '../extract/describe';
import type { Provenance } from '../memory/candidate';
import { sourceKey } from '../memory/candidate';
import { erase } from '../memory/erase';
import type { Change, Memory } from '../memory/record';
import { touch } from '../memory/touch';
import { restore } from '../memory/transitions';
import { EngineError } from '../protocol/errors';
import type { MemoryPatch } from '../protocol/library';
import type { UndoToken } from '../protocol/page';
import type { Account } from './account';
import type { Edit } from './edit';
import type { Engine } from './engine';
import { type Arrival, acceptPending, nearIn, withVectors } from './intake';
import { readStatement } from './message';

export function requireMemory(account: Account, id: string): Memory {
  const memory = account.lookup(id);
  if (!memory) throw new EngineError('not-found');
  return memory;
}

/** Words that the user asks to keep as they are, ready for intake. */
export async function verbatimArrivals(
  engine: Engine,
  account: Account,
  raw: string,
  from: Omit<Provenance, 'key' | 'at'>,
  subject?: string,
): Promise<Arrival[]> {
  const text = await readStatement(raw);
  const at = Date.now();
  const described = describe(text, at);
  // Claude's words may be kept, but never become an instruction for every chat.
  const candidate = {
    ...described,
    subject: described.subject ?? subject,
    ...(from.speaker === 'claude' && { standing: false }),
  };
  const provenance = { ...from, key: sourceKey(from.chatId ?? '', text), at };
  return withVectors([{ candidate, provenance, isRequested: true }], engine.modelsAtHand(account));
}

function reword(edit: Edit, memory: Memory, text: string, now: number): void {
  const { entities, date, sensitive } = describe(text, now);
  const keptDate = memory.date && text.includes(memory.date.phrase) ? memory.date : date;
  const turnsSensitive = sensitive && !memory.sensitive && memory.delivery === 'relevant';
  const patch: Partial<Memory> = {
    text,
    entities,
    date: keptDate,
    confidence: 1,
    ...(turnsSensitive && { sensitive, delivery: 'ask' }),
  };
  edit.apply({ put: [touch(memory, patch, now, { kind: 'edited', before: memory.text })] });
  if (!memory.sources.some(({ origin }) => origin === 'chat')) return;
  const extracted = memory.events.find(({ kind }) => kind === 'edited')?.before ?? memory.text;
  edit.addExample({ memoryId: memory.id, at: now, text: extracted, corrected: text });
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
  else if (memory.state === 'pending') acceptPending(account, edit, memory);
  else edit.apply(restore(memory, account.lookup, now, nearIn(account)));
}

export async function updateMemories(
  account: Account,
  ids: readonly string[],
  patch: MemoryPatch,
): Promise<UndoToken> {
  const { text: rawText, state, widen, ...rest } = patch;
  const text = rawText === undefined ? undefined : await readStatement(rawText);
  const fields: Partial<Memory> = { ...rest, ...(widen && { projectId: undefined }) };
  for (const name of ['subject', 'label'] as const) {
    const value = rest[name];
    if (value !== undefined) fields[name] = value.trim() ? await readStatement(value) : undefined;
  }
  return account.mutate((edit) => {
    const now = Date.now();
    if (ids.length === 1) requireMemory(account, ids[0] ?? '');
    for (const id of ids) {
      // Accepting one memory can fold another of the selection away.
      const memory = account.lookup(id);
      if (!memory) continue;
      if (text !== undefined && text !== memory.text) reword(edit, memory, text, now);
      if (Object.keys(fields).length > 0)
        edit.apply({ put: [touch(requireMemory(account, id), fields, now)] });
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

/** A turn notes its chat's subject, which must not outlive the last memory about it. */
function clearSubjects({ db, index }: Account, edit: Edit, gone: readonly Memory[]): void {
  const wordsByChat = new Map<string, string>();
  for (const { text, subject = '', sources } of gone) {
    for (const { chatId } of sources) {
      if (chatId) wordsByChat.set(chatId, `${wordsByChat.get(chatId) ?? ''}\n${subject}\n${text}`);
    }
  }
  const inUse = new Set(index.subjects());
  const isOrphaned = ({ chatId, subject }: TurnRecord) =>
    subject !== undefined && !inUse.has(subject) && Boolean(wordsByChat.get(chatId)?.includes(subject));
  edit.also(() =>
    db.turns
      .where('chatId')
      .anyOf([...wordsByChat.keys()])
      .filter(isOrphaned)
      .modify({ subject: undefined }),
  );
}

/** Applies a deletion, and clears its words from their neighbours' quotes, their chats' turns and the queue. */
export function applyDeletion(account: Account, edit: Edit, change: Change): void {
  const gone = change.remove.flatMap((id) => account.lookup(id) ?? []);
  edit.apply(change);
  for (const { text, sources } of gone) {
    for (const chatId of new Set(sources.flatMap((source) => source.chatId ?? []))) {
      for (const other of account.index.inChat(chatId)) {
        const quotesIt = (quote: string) => quote.includes(text) && !other.text.includes(text);
        if (!other.sources.some(({ quote }) => quotesIt(quote))) continue;
        const cleared = other.sources.map((source) => ({
          ...source,
          quote: source.quote.replaceAll(text, '…'),
        }));
        edit.apply({ put: [touch(other, { sources: cleared }, Date.now())] });
      }
    }
  }
  clearSubjects(account, edit, gone);
  const keys = new Set(change.tombstones.flatMap(({ sources }) => sources.map(({ key }) => key)));
  edit.also(() => account.db.jobs.filter((job) => job.stage !== 'local' && keys.has(job.sourceKey)).delete());
}

export function deleteMemories(account: Account, ids: readonly string[]): Promise<UndoToken> {
  return account.mutate((edit) => {
    applyDeletion(account, edit, erase(ids, account.lookup, Date.now()));
    return edit.undoToken();
  });
}
