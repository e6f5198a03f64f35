import type { TurnRecord } from '../../chat/turn';
import { isUseOrDrop } from '../../memory/history';
import type { Memory, Source, Tombstone } from '../../memory/record';
import { overlapsSource } from '../../memory/sources';
import { canonical } from './canonical';
import type { BackupSettings, Contents } from './contents';

/** The later of two copies. A tie goes by content, so that the order of the two never matters. */
function later<Row>(a: Row, b: Row, timeOf: (row: Row) => number): Row {
  if (timeOf(a) !== timeOf(b)) return timeOf(a) > timeOf(b) ? a : b;
  return canonical(a) >= canonical(b) ? a : b;
}

function unite<Row>(rows: Row[], keyOf: (row: Row) => string, join: (a: Row, b: Row) => Row): Row[] {
  const byKey = new Map<string, Row>();
  for (const row of rows) {
    const other = byKey.get(keyOf(row));
    byKey.set(keyOf(row), other ? join(other, row) : row);
  }
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
}

/** The later copy wins, and gains the uses that only the other one saw. */
function joinMemories(a: Memory, b: Memory): Memory {
  const withoutUses = (memory: Memory) => ({
    ...memory,
    events: memory.events.filter((event) => !isUseOrDrop(event)),
  });
  const [plainA, plainB] = [withoutUses(a), withoutUses(b)];
  const winner = later(plainA, plainB, (memory) => memory.updatedAt);
  const uses = unite([...a.events, ...b.events].filter(isUseOrDrop), canonical, (use) => use);
  if (canonical(a.events) === canonical(b.events)) return { ...winner, events: a.events };
  return { ...winner, events: [...winner.events, ...uses].sort((x, y) => x.at - y.at) };
}

/** Marks and abandonment are only ever added to a turn. */
function joinTurns(a: TurnRecord, b: TurnRecord): TurnRecord {
  const { marks: marksA, abandoned: abandonedA, ...plainA } = a;
  const { marks: marksB, abandoned: abandonedB, ...plainB } = b;
  const marks = unite(
    [marksA, marksB].flatMap((ofOne) => Object.entries(ofOne ?? {})),
    ([memoryId]) => memoryId,
    (first, second) => (first[1] === 'wrong' ? first : second),
  );
  return {
    ...later(plainA, plainB, (turn) => turn.replyTokens ?? 0),
    ...((marksA || marksB) && { marks: Object.fromEntries(marks) }),
    ...((abandonedA || abandonedB) && { abandoned: true }),
  };
}

function joinTombstones(a: Tombstone, b: Tombstone): Tombstone {
  if (canonical(a) === canonical(b)) return a;
  const sources = unite([...a.sources, ...b.sources], canonical, (source) => source);
  const texts = [...new Set([...(a.texts ?? []), ...(b.texts ?? [])])].sort();
  return {
    id: a.id,
    at: Math.max(a.at, b.at),
    sources,
    ...(texts.length > 0 && { texts }),
    ...(a.soft && b.soft && { soft: true }),
  };
}

/**
 * Applies the other store's deletions to this one's memories. They are also matched by source, since two
 * machines that import one export give the same words different ids. Words said after a deletion stand.
 */
function afterDeletionsOf(other: Contents, own: Contents): Memory[] {
  const seen = new Set(own.tombstones.map((tombstone) => tombstone.id));
  const unseen = other.tombstones.filter((tombstone) => !seen.has(tombstone.id));
  const deletedIds = new Set(unseen.map((tombstone) => tombstone.id));
  const byKey = new Map<string, (Tombstone['sources'][number] & { at: number })[]>();
  for (const { at, sources } of unseen) {
    for (const source of sources)
      byKey.set(source.key, [...(byKey.get(source.key) ?? []), { ...source, at }]);
  }
  const isBuried = (source: Source) =>
    byKey.get(source.key)?.some((buried) => buried.at >= source.at && overlapsSource(buried, source));

  return own.memories.flatMap((memory) => {
    const sources = memory.sources.filter((source) => !isBuried(source));
    if (sources.length === 0 && memory.sources.length > 0) return [];
    const isLeft = (id: string) => !deletedIds.has(id);
    const isUntouched =
      sources.length === memory.sources.length && [...memory.replaces, ...memory.conflicts].every(isLeft);
    if (isUntouched) return memory;
    return {
      ...memory,
      sources,
      replaces: memory.replaces.filter(isLeft),
      conflicts: memory.conflicts.filter(isLeft),
    };
  });
}

/** Merges two stores. Their order doesn't matter, and merging either of them in again changes nothing. */
export function mergeContents(a: Contents, b: Contents): Contents {
  const idOf = (row: { id: string }) => row.id;
  const tombstones = unite([...a.tombstones, ...b.tombstones], idOf, joinTombstones);
  const deletedIds = new Set(tombstones.map(idOf));
  const survivors = [...afterDeletionsOf(b, a), ...afterDeletionsOf(a, b)];
  const memories = unite(survivors, idOf, joinMemories).filter((memory) => !deletedIds.has(memory.id));
  const memoryIds = new Set(memories.map(idOf));
  const examples = unite(
    [...a.examples, ...b.examples],
    (example) => example.memoryId,
    (first, second) => later(first, second, (example) => example.at),
  );
  return {
    memories,
    tombstones,
    turns: unite([...a.turns, ...b.turns], idOf, joinTurns),
    examples: examples.filter((example) => memoryIds.has(example.memoryId)),
  };
}

/** The settings that were changed last win. A pause on either side holds. */
export function mergeSettings(a: BackupSettings, b: BackupSettings): BackupSettings {
  const { values, changedAt } = later(a, b, (settings) => settings.changedAt);
  const pauses = unite(
    [...a.pauses, ...b.pauses],
    (pause) => `${pause.scope} ${pause.id}`,
    (first, second) => later(first, second, (pause) => pause.until ?? Number.POSITIVE_INFINITY),
  );
  const projectNames =
    a.projectNames || b.projectNames ? { ...b.projectNames, ...a.projectNames } : undefined;
  return { values, changedAt, pauses, accountName: a.accountName ?? b.accountName, projectNames };
}
