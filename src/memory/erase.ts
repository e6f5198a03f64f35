import type { Comparer } from './comparer';
import { affirmedAt, predecessorsOf, wasMerged } from './history';
import type { Change, Lookup, Memory, Source } from './record';
import { Revision } from './revision';
import { lastSaidAt, overlapsSource } from './sources';
import { sourceSpansOf, tombstoneOf } from './tombstone';
import { contradictionsOf, takeBackSources } from './transitions';

/**
 * Deletes memories for good, with whatever was merged into them. A value that a deleted memory had replaced is
 * archived, not revived: the user said that it had changed, and deleting those words doesn't make it true again.
 */
export function erase(ids: Iterable<string>, lookup: Lookup, now: number): Change {
  const revision = new Revision(lookup, now);
  for (const id of ids) eraseOne(revision, id);
  return revision.toChange();
}

function eraseOne(revision: Revision, id: string): void {
  const found = revision.get(id);
  if (!found) return;
  takeBackSources(revision, found);
  for (const merged of predecessorsOf(found, revision.get).filter(wasMerged)) eraseOne(revision, merged.id);

  for (const predecessor of predecessorsOf(revision.require(id), revision.get)) {
    if (found.successorId) {
      revision.supersede(predecessor.id, found.successorId);
    } else {
      revision.detach(predecessor.id);
      revision.update(predecessor.id, () => ({ state: 'archived' }));
    }
  }
  revision.addTombstone(tombstoneOf(found, revision.now));
  revision.remove(id);
}

/**
 * Removes sources as if they had never been said. A memory that has other sources keeps those. One that has none is
 * removed, and the value that it had replaced is current again. Tombstones keep the sources from returning.
 */
export function retractSources(
  memories: Iterable<Memory>,
  isRetracted: (source: Source) => boolean,
  lookup: Lookup,
  now: number,
  options: { leavesTombstones: boolean; comparer: Comparer },
): Change {
  const revision = new Revision(lookup, now);
  for (const { id } of memories) {
    const memory = revision.get(id);
    const retracted = memory?.sources.filter(isRetracted) ?? [];
    if (!memory || retracted.length === 0) continue;

    const sources = memory.sources.filter((source) => !isRetracted(source));
    const isGone = sources.length === 0 || livesOnlyInMerged(memory, sources, revision.get);
    if (options.leavesTombstones) {
      const tombstone = isGone ? tombstoneOf(memory, now) : { id: crypto.randomUUID(), at: now };
      revision.addTombstone({ ...tombstone, sources: sourceSpansOf(retracted), soft: true });
    }
    if (isGone) removeAndRevive(revision, memory, options.comparer);
    else revision.update(id, () => keepOnly(memory, sources));
  }
  return revision.toChange();
}

/** True when its own words are retracted, and all that is left came from memories merged into it. */
function livesOnlyInMerged(memory: Memory, remaining: Source[], lookup: Lookup): boolean {
  const borrowed = predecessorsOf(memory, lookup)
    .filter(wasMerged)
    .flatMap((merged) => merged.sources);
  return remaining.every((source) => borrowed.some((other) => overlapsSource(source, other)));
}

/** If its text was a retracted quote, a remaining quote takes over, so that no retracted word stays. */
function keepOnly(memory: Memory, sources: Source[]): Partial<Memory> {
  const quotes = (list: Source[]) => list.some((source) => source.quote === memory.text);
  const losesText = quotes(memory.sources) && !quotes(sources);
  const text = losesText ? (sources[0]?.quote ?? memory.text) : memory.text;
  return { sources, text, saidAt: lastSaidAt(sources) };
}

function removeAndRevive(revision: Revision, memory: Memory, comparer: Comparer): void {
  const predecessors = predecessorsOf(memory, revision.get).sort((a, b) => affirmedAt(b) - affirmedAt(a));
  const revived: Memory[] = [];
  for (const predecessor of predecessors) {
    const newer = () =>
      revived.find((other) => comparer.compare(predecessor, other) === 'changed') ??
      contradictionsOf(revision, predecessor, comparer).find(({ id }) => id !== memory.id);
    const successorId = memory.successorId ?? newer()?.id;
    if (successorId) {
      const isStillMerged = wasMerged(predecessor) && wasMerged(memory);
      revision.supersede(predecessor.id, successorId, isStillMerged ? 'merged' : 'superseded');
      continue;
    }
    // A merged memory takes its keeper's state, or a forgotten one would come back through its parts.
    const state = wasMerged(predecessor) ? memory.state : 'active';
    revision.detach(predecessor.id);
    revision.update(predecessor.id, () => ({ state }));
    if (state === 'active') revived.push(predecessor);
  }
  for (const id of memory.overrides ?? []) revision.endOverrides(id, (by) => by.id === memory.id);
  revision.remove(memory.id);
}
