import { type Comparer, shortlist } from './comparer';
import { affirmedAt, openConflicts, wasMerged } from './history';
import type { Change, Lookup, Memory } from './record';
import { Revision } from './revision';
import { lastSaidAt, withoutSources } from './sources';

/** The memories that followed `memory`, nearest first. The last is the one that stands today. */
export function successorsOf(memory: Memory, lookup: Lookup): Memory[] {
  const chain: Memory[] = [];
  let next = lookup(memory.successorId ?? '');
  // An imported store may hold a loop.
  while (next && next.id !== memory.id && !chain.includes(next)) {
    chain.push(next);
    next = lookup(next.successorId ?? '');
  }
  return chain;
}

/** The active memories that contradict `memory`, found by the judge and not by links. The latest first. */
export function contradictionsOf(revision: Revision, memory: Memory, comparer: Comparer): Memory[] {
  const current = comparer.neighbours(memory).flatMap((neighbour) => {
    const other = revision.get(neighbour.memory.id);
    return other?.state === 'active' && other.projectId === memory.projectId
      ? { ...neighbour, memory: other }
      : [];
  });
  return shortlist(memory, current)
    .filter((other) => comparer.compare(memory, other.memory, other) === 'changed')
    .map((other) => other.memory)
    .sort((a, b) => affirmedAt(b) - affirmedAt(a));
}

/** Takes a merged memory's sources back out of every memory that they were folded into. */
export function takeBackSources(revision: Revision, merged: Memory): void {
  let holder = merged;
  for (const successor of successorsOf(merged, revision.get)) {
    if (!wasMerged(holder)) return;
    const sources = withoutSources(successor.sources, merged.sources);
    if (sources.length > 0) revision.update(successor.id, () => ({ sources, saidAt: lastSaidAt(sources) }));
    holder = successor;
  }
}

/**
 * Makes a memory current again. If a newer value had replaced it, that value becomes history in its turn, so
 * that only one stands. If it had been merged, the two part again and both stand.
 */
export function restore(memory: Memory, lookup: Lookup, now: number, comparer: Comparer): Change {
  const revision = new Revision((id) => (id === memory.id ? memory : lookup(id)), now);
  const successors = successorsOf(memory, revision.get);
  const current = successors.at(-1);
  const wasReplaced = [memory, ...successors].some((link) => link.successorId && !wasMerged(link));

  takeBackSources(revision, memory);
  revision.detach(memory.id);
  const revived = { state: 'active', review: undefined, withdrawal: undefined, closedBy: undefined } as const;
  revision.update(memory.id, () => revived, { kind: 'restored' });
  if (wasReplaced && current?.state === 'active') revision.supersede(current.id, memory.id);
  for (const rival of contradictionsOf(revision, memory, comparer)) revision.supersede(rival.id, memory.id);
  return revision.toChange();
}

/** Ends a memory: as withdrawn if there is a `withdrawal`, and else as done. */
export function close(
  id: string,
  lookup: Lookup,
  now: number,
  { withdrawal, closedBy }: Pick<Memory, 'withdrawal' | 'closedBy'>,
): Change {
  const revision = new Revision(lookup, now);
  // A replaced value leaves its successor's history, or that would go on quoting it.
  revision.detach(id);
  revision.update(id, () => ({
    state: withdrawal ? 'withdrawn' : 'done',
    withdrawal,
    closedBy,
    review: undefined,
  }));
  return revision.toChange();
}

/** Ends a flagged pair: both stand, or `keep` supersedes `other` and takes over its other conflicts. */
export function settleConflict(
  keep: Memory,
  other: Memory,
  keepBoth: boolean,
  lookup: Lookup,
  now: number,
): Change {
  const revision = new Revision(lookup, now);
  revision.unflag(keep.id, other.id);
  if (keepBoth || keep.state !== 'active' || other.state !== 'active') return revision.toChange();
  for (const { id } of openConflicts(other, lookup)) if (id !== keep.id) revision.flag(keep.id, id);
  revision.supersede(other.id, keep.id);
  return revision.toChange();
}
