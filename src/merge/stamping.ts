import { isEqual } from '../memory/canonical';
import type { Source, Tombstone } from '../memory/record';
import { withoutSources } from '../memory/sources';
import { cellsOf } from './cells';
import {
  baseOf,
  deletionsOf,
  type Entry,
  isDropped,
  stampOfCell,
  standingDeletions,
  type Version,
  versionOf,
} from './entry';

const TAG_LENGTH = 8;

function stampsAfter(before: Entry, after: Entry): Version['stamps'] {
  if (!before.memory || !after.memory) return before.stamps;
  const [was, is] = [cellsOf(before), cellsOf(after)];
  const stamps = { ...before.stamps };
  const next = Math.max(
    after.memory.updatedAt,
    ...[baseOf(before) ?? 0, ...Object.values(stamps)].map((n) => n + 1),
  );
  // A change that leaves `updatedAt` is housekeeping, and must not outrank the user's act on another device.
  const isHousekeeping = after.memory.updatedAt === before.memory.updatedAt;
  for (const cell of new Set([...was.keys(), ...is.keys()])) {
    if (!isEqual(was.get(cell), is.get(cell)))
      stamps[cell] = isHousekeeping ? stampOfCell(before, cell) + 1 : next;
  }
  return stamps;
}

/** The version of an entry once its records have become these, by a change that was made here. */
export function versionAfter(
  before: Entry,
  records: Pick<Entry, 'memory' | 'example' | 'tombstone'>,
  covering: (source: Source) => Tombstone[],
): Version | undefined {
  const { memory, tombstone } = records;
  const after: Entry = { ...before, ...records, base: baseOf(before), deletions: deletionsOf(before) };
  after.stamps = stampsAfter(before, after);

  const standing = standingDeletions(before);
  if (tombstone && standing.length === 0)
    after.deletions = [...deletionsOf(before), crypto.randomUUID().slice(0, TAG_LENGTH)].sort();
  if (!tombstone) after.undone = [...(before.undone ?? []), ...standing].sort();

  if (before.memory && !memory && !tombstone)
    after.dropped = Math.max(before.memory.updatedAt, (before.dropped ?? 0) + 1);
  if (!before.memory && memory && isDropped(before)) after.revived = before.dropped;

  const gained = withoutSources(memory?.sources ?? [], before.memory?.sources ?? []);
  const overruled = gained.flatMap(covering).flatMap(({ id }) => (id === before.id ? [] : id));
  after.despite = [...new Set([...(before.despite ?? []), ...overruled])].sort();
  return versionOf(after);
}
