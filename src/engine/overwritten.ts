import { type Edit, UNDO_WINDOW_MS } from '../core/edit';
import type { Memory } from '../memory/record';
import { type Entry, isEmpty, tidied } from '../merge/entry';
import type { Values } from '../store/values';

// What a restore changed is kept for as long as it can be undone. A copy that holds deleted words is the exception:
// like any undo step, it lives in memory only, and not for long.

/** By id, each entry as it was before a restore, and the `updatedAt` that the restore left on its memory. */
type Overwritten = Map<string, { entry: Entry; leftAt: number | undefined }>;

const KEY = 'overwritten';
const recent = new Map<string, Overwritten>();

const storedIn = async (values: Values) =>
  (await values.get<Map<string, Overwritten>>(KEY)) ?? new Map<string, Overwritten>();

const keepsWords = (before: Memory, after: Memory | undefined): boolean =>
  after !== undefined &&
  before.sources.every(({ quote }) => after.sources.some((one) => one.quote === quote));

/** What was said around a memory may hold the words of another, which may yet be deleted. */
function withoutExchange(entry: Entry): Entry {
  if (!entry.memory) return entry;
  const { exchange: _exchange, ...memory } = entry.memory;
  return { ...entry, memory };
}

export async function overwrittenBy(values: Values, batchId: string): Promise<Overwritten> {
  return new Map([...((await storedIn(values)).get(batchId) ?? []), ...(recent.get(batchId) ?? [])]);
}

/** Notes what these entries were before an edit that is part of a restore. */
export function noteOverwritten(values: Values, edit: Edit, batchId: string, before: readonly Entry[]): void {
  edit.also(async () => {
    const copies = await overwrittenBy(values, batchId);
    for (const entry of before) {
      const { id } = entry;
      copies.set(id, { entry: copies.get(id)?.entry ?? entry, leftAt: edit.lookup(id)?.updatedAt });
    }
    recent.set(batchId, copies);
    setTimeout(() => recent.delete(batchId), UNDO_WINDOW_MS);
    const lasting = [...copies].filter(([id, { entry }]) =>
      entry.memory ? keepsWords(entry.memory, edit.lookup(id)) : !isEmpty(tidied(entry)),
    );
    const kept = lasting.map(([id, copy]) => [id, { ...copy, entry: withoutExchange(copy.entry) }] as const);
    await values.set(KEY, (await storedIn(values)).set(batchId, new Map(kept)));
  });
}

export async function dropOverwritten(values: Values, batchId: string): Promise<void> {
  const stored = await storedIn(values);
  if (stored.delete(batchId)) await values.set(KEY, stored);
}

/** Erases the copies of the memories from which an edit takes words. Run it inside the edit's transaction. */
export async function clearOverwritten(values: Values, { originals, lookup }: Edit): Promise<void> {
  const ids = [...originals].flatMap(([id, before]) => (before && !keepsWords(before, lookup(id)) ? id : []));
  if (ids.length === 0) return;
  const stored = await storedIn(values);
  const erased = [...stored.values()].flatMap((copies) => ids.filter((id) => copies.delete(id)));
  if (erased.length > 0) await values.set(KEY, stored);
}
