import { isEqual } from '../memory/canonical';
import type { Memory, Source, Tombstone } from '../memory/record';
import { Revision } from '../memory/revision';
import { baseOf, type Entry, isDropped, shared } from '../merge/entry';
import { joinEntries } from '../merge/join';
import {
  type FateOf,
  keepChangeToDuplicate,
  keepLostWording,
  keepOwnLock,
  linksOf,
  repairLinks,
  repairSuccession,
  undeletedSources,
} from '../merge/repair';
import { paced } from '../util/paced';
import { alignCards } from './cards';
import { applyDeletion } from './deletion';
import type { Edit } from './edit';
import type { Store } from './store';
import { Tombstones } from './tombstones';

/** Repairs take no time from the clock, so that every device makes the same ones. */
const TIMELESS = 0;

/** Merges another store's entries into this one, inside `mutate`. Gives what those that changed were before. */
export async function mergeEntries(store: Store, edit: Edit, entries: Iterable<Entry>): Promise<Entry[]> {
  const incoming = new Map<string, Entry>();
  for await (const entry of paced(entries)) {
    const other = incoming.get(entry.id);
    incoming.set(entry.id, other ? joinEntries(other, entry) : entry);
  }
  const changed: Entry[] = [];
  const deleted: string[] = [];
  for await (const own of paced(await store.entries([...incoming.keys()]))) {
    const { id } = own;
    const merged = joinEntries(own, incoming.get(id) as Entry);
    if (isEqual(merged, shared(own))) continue;
    changed.push(own);
    edit.adopt(merged.memory ? merged : { ...merged, base: baseOf(own), stamps: own.stamps });
    if (!isEqual(merged.example, own.example)) edit.examples.set(id, merged.example);
    if (!isEqual(merged.tombstone, own.tombstone)) edit.tombstones.set(id, merged.tombstone);
    if (merged.memory) edit.apply({ put: [merged.memory] });
    else if (own.memory && merged.tombstone) deleted.push(id);
    else if (own.memory) edit.apply({ remove: [id] });
  }
  const tombstones = changed.flatMap(({ id }) => edit.tombstones.get(id) ?? []);
  applyDeletion(edit, { put: [], remove: deleted, tombstones });
  await deleteDuplicates(store, edit, tombstones);
  await repair(store, edit, changed);
  if (changed.length > 0) alignCards(edit, TIMELESS);
  return changed;
}

/** Applies the deletions of both sides to the memories of the other, by their sources. */
async function deleteDuplicates(store: Store, edit: Edit, arrived: Tombstone[]): Promise<void> {
  const fresh = new Tombstones();
  for (const tombstone of arrived) fresh.set(tombstone.id, tombstone);
  const covering = (source: Source) => [
    ...fresh.covering(source),
    ...store.tombstones.covering(source).filter(({ id }) => !edit.tombstones.has(id)),
  ];
  const suspects: string[] = [];
  const touched = [...edit.originals.keys()].flatMap((id) => edit.lookup(id) ?? []);
  for await (const { id, sources } of paced(arrived.length > 0 ? edit.index.all() : touched))
    if (sources.some((source) => covering(source).length > 0)) suspects.push(id);

  const revision = new Revision(edit.lookup, TIMELESS);
  const remove: string[] = [];
  for (const own of await store.entries(suspects)) {
    const memory = revision.require(own.id);
    const sources = undeletedSources(memory, covering, (edit.adopted.get(own.id) ?? own).despite);
    if (sources.length === 0) remove.push(own.id);
    else if (sources.length < memory.sources.length) revision.update(own.id, () => ({ sources }));
  }
  // They get no tombstones of their own, which would outlast an undo of the deletion.
  applyDeletion(edit, { ...revision.toChange(), remove });
}

async function repair(store: Store, edit: Edit, before: Entry[]): Promise<void> {
  const versions = [...edit.originals].flatMap(([id, original]) => [original, edit.lookup(id)]);
  const links = (memories: (Memory | undefined)[]) => memories.flatMap((one) => (one ? linksOf(one) : []));
  const ids = [...new Set([...edit.originals.keys(), ...links(versions)])].sort();
  const missing = [...new Set(links(ids.map(edit.lookup)))].filter((id) => !edit.lookup(id));
  const fates = new Map<string, ReturnType<FateOf>>();
  for (const own of await store.entries(missing)) {
    const entry = edit.adopted.get(own.id) ?? own;
    if (entry.tombstone && !entry.tombstone.soft) fates.set(own.id, 'deleted');
    else if (entry.tombstone || isDropped(entry) || edit.originals.has(own.id)) fates.set(own.id, 'removed');
  }
  const fateOf: FateOf = (id) => fates.get(id);
  const revision = new Revision(edit.lookup, TIMELESS);
  for (const memory of before.flatMap((entry) => entry.memory ?? [])) {
    keepLostWording(revision, memory);
    keepOwnLock(revision, memory);
    keepChangeToDuplicate(revision, memory);
  }
  for await (const id of paced(ids)) repairSuccession(revision, id, fateOf);
  for await (const id of paced(ids)) repairLinks(revision, id, fateOf);
  edit.apply(revision.toChange());
}
