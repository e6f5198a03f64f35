import { isEqual } from '../memory/canonical';
import { affirmedAt, editedAt, wasMerged } from '../memory/history';
import { textKey } from '../memory/keys';
import type { Memory, Source, Tombstone } from '../memory/record';
import type { Revision } from '../memory/revision';
import { withoutSources } from '../memory/sources';
import { wordingsOf } from '../memory/tombstone';
import { successorsOf, takeBackSources } from '../memory/transitions';

// Each store was right by itself, and their merge may not be. These mend it, the same way on every device.

/**
 * The sources that are left once deletions made under other ids apply, as when two devices imported one export.
 * Words said after a deletion stand, and so does another statement from the same sentence.
 */
export function undeletedSources(
  memory: Memory,
  covering: (source: Source) => Tombstone[],
  despite: readonly string[] = [],
): Source[] {
  const deletionsOver = (source: Source) =>
    covering(source).filter(
      ({ id, at, soft }) => !despite.includes(id) && at >= source.at && !(soft && at < memory.storedAt),
    );
  const hasPlace = (source: Source) => (tombstone: Tombstone) =>
    withoutSources([source], tombstone.sources as Source[]).length === 0;
  const hasWording = ({ texts }: Tombstone) =>
    wordingsOf(memory).some((text) => texts?.includes(textKey(text)));
  const isDeleted = (source: Source) =>
    deletionsOver(source).some((tombstone) =>
      tombstone.texts ? hasWording(tombstone) : hasPlace(source)(tombstone),
    );
  if (memory.sources.every(isDeleted)) return [];
  const left = memory.sources.filter((source) => !deletionsOver(source).some(hasPlace(source)));
  return left.length > 0 ? left : memory.sources;
}

/** When two devices reworded a memory, the wording that lost goes into its history. */
export function keepLostWording(revision: Revision, { id, text, events }: Memory): void {
  const merged = revision.get(id);
  const edit = events.findLast(({ kind }) => kind === 'edited');
  if (!merged || !edit || wordingsOf(merged).includes(text)) return;
  const row = merged.events.findIndex((event) => isEqual(event, edit));
  if (row < 0) return;
  const lost = { at: edit.at + 1, kind: 'edited', before: text } as const;
  revision.update(id, () => ({ events: merged.events.toSpliced(row + 1, 0, lost) }));
}

/**
 * One device merged a duplicate away while the user changed it on another. A new wording stands by itself again, and
 * a lock passes to the memory that was kept.
 */
export function keepChangeToDuplicate(revision: Revision, before: Memory): void {
  const duplicate = revision.get(before.id);
  const keeper = revision.get(duplicate?.successorId ?? '');
  if (!duplicate || !keeper || !wasMerged(before) || !wasMerged(duplicate)) return;
  if (duplicate.text !== before.text && editedAt(duplicate) !== editedAt(before)) {
    takeBackSources(revision, duplicate);
    revision.detach(duplicate.id);
    revision.update(duplicate.id, () => ({ state: 'active' }));
  } else if (hasOwnLock(duplicate) && !hasOwnLock(before) && !hasOwnLock(keeper)) {
    revision.update(keeper.id, () => ({ delivery: 'ask', beforePin: undefined, beforeLock: undefined }));
  }
}

const hasOwnLock = ({ delivery, beforeLock }: Memory): boolean => delivery === 'ask' && !beforeLock;

/** A lock of the memory's own that met its card's stays its own, or lifting the card's would lift it too. */
export function keepOwnLock(revision: Revision, before: Memory): void {
  if (hasOwnLock(before) && revision.get(before.id)?.beforeLock)
    revision.update(before.id, () => ({ beforeLock: undefined }));
}

/** Whether an id that names no memory was deleted, or only taken back. Undefined: it may be on its way. */
export type FateOf = (id: string) => 'deleted' | 'removed' | undefined;

export const linksOf = ({ successorId, replaces, conflicts }: Memory): string[] => [
  ...(successorId ? [successorId] : []),
  ...replaces,
  ...conflicts,
];

/** Gives a memory a successor that exists and leads to a current value, or else none. */
export function repairSuccession(revision: Revision, id: string, fateOf: FateOf): void {
  const memory = revision.get(id);
  if (!memory?.successorId) return;
  const release = (one: string, state: Memory['state']) => {
    revision.detach(one);
    revision.update(one, () => ({ state }));
  };
  const fate = fateOf(memory.successorId);
  const chain = [memory, ...successorsOf(memory, revision.get)];
  if (fate) {
    release(id, fate === 'deleted' ? 'archived' : 'active');
  } else if (chain.at(-1)?.successorId === id) {
    // Each device let the other value win.
    const [latest = memory] = chain.sort((a, b) => affirmedAt(b) - affirmedAt(a) || (a.id < b.id ? -1 : 1));
    release(latest.id, 'active');
  }
}

/** Makes `replaces` mirror `successorId` again, and cuts the links to what is gone. */
export function repairLinks(revision: Revision, id: string, fateOf: FateOf): void {
  const memory = revision.get(id);
  if (!memory) return;
  const successor = revision.get(memory.successorId ?? '');
  if (successor && !successor.replaces.includes(id))
    revision.update(successor.id, ({ replaces }) => ({ replaces: [...replaces, id] }));
  const isReplaced = (other: string) =>
    revision.get(other) ? revision.get(other)?.successorId === id : !fateOf(other);
  const replaces = memory.replaces.filter(isReplaced);
  const conflicts = memory.conflicts.filter((other) => !fateOf(other));
  if (replaces.length + conflicts.length < memory.replaces.length + memory.conflicts.length)
    revision.update(id, () => ({ replaces, conflicts }));
}
