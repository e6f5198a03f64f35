import { canonical, isEqual, later, unite } from '../memory/canonical';
import { isUseOrDrop, withLatestUses } from '../memory/history';
import type { Example, Memory, MemoryEvent, Tombstone } from '../memory/record';
import { EXAMPLE_CELL, fieldsFrom, fieldsOf, itemsOf, LISTS, type List } from './cells';
import { baseOf, deletionsOf, type Entry, isDropped, shared, stampOfCell, standingDeletions } from './entry';

type Alive = Entry & { memory: Memory };

const union = (a: string[] = [], b: string[] = []): string[] => [...new Set([...a, ...b])].sort();
const highest = (a?: number, b?: number) => (a === undefined || b === undefined ? (a ?? b) : Math.max(a, b));

function joinTombstones(a: Tombstone, b: Tombstone): Tombstone {
  if (isEqual(a, b)) return a;
  const { soft: _soft, ...newer } = later(a, b, ({ at }) => at);
  const texts = union(a.texts, b.texts);
  return {
    ...newer,
    sources: unite([...a.sources, ...b.sources]),
    ...(texts.length > 0 && { texts }),
    ...(a.soft && b.soft && { soft: true }),
  };
}

/** The value with the higher stamp. On a tie, something beats nothing. */
function joinCell<Value>(a: Entry, b: Entry, cell: string, ofA?: Value, ofB?: Value): Value | undefined {
  const lead = stampOfCell(a, cell) - stampOfCell(b, cell);
  if (lead !== 0) return lead > 0 ? ofA : ofB;
  return ofA === undefined || ofB === undefined ? (ofA ?? ofB) : later(ofA, ofB, () => 0);
}

function joinCells<Value>(a: Entry, b: Entry, ofA: Map<string, Value>, ofB: Map<string, Value>) {
  const joined = new Map<string, Value>();
  for (const cell of union([...ofA.keys()], [...ofB.keys()])) {
    const value = joinCell(a, b, cell, ofA.get(cell), ofB.get(cell));
    if (value !== undefined) joined.set(cell, value);
  }
  return joined;
}

/** In the order of a side that has just these items, or else in the order in which they came. */
function joinList(a: Alive, b: Alive, list: List): unknown[] {
  const [ofA, ofB] = [itemsOf(a.memory, list), itemsOf(b.memory, list)];
  const items = joinCells(a, b, ofA, ofB);
  const cameAt = (cell: string) => Math.max(stampOfCell(a, cell), stampOfCell(b, cell));
  const datedAt = (cell: string) => (items.get(cell) as { at?: number }).at ?? 0;
  const [order = [...items.keys()].sort((x, y) => cameAt(x) - cameAt(y) || datedAt(x) - datedAt(y))] = [
    [...ofA.keys()],
    [...ofB.keys()],
  ]
    .filter((cells) => cells.length === items.size && cells.every((cell) => items.has(cell)))
    .sort((x, y) => (canonical(x) < canonical(y) ? -1 : 1));
  return order.map((cell) => items.get(cell));
}

export const usesIn = (events: MemoryEvent[]): MemoryEvent[] =>
  unite(events.filter(isUseOrDrop)).sort((x, y) => x.at - y.at);

function joinMemories(a: Alive, b: Alive): Pick<Entry, 'memory' | 'example' | 'base' | 'stamps'> {
  const fields = joinCells(a, b, fieldsOf(a.memory), fieldsOf(b.memory));
  const lists = LISTS.map((list) => [list, joinList(a, b, list)] as const).filter(
    ([list, items]) => items.length > 0 || (a.memory[list] && b.memory[list]),
  );
  const memory = { ...fieldsFrom(fields), ...Object.fromEntries(lists) } as Memory;
  memory.updatedAt = Math.max(a.memory.updatedAt, b.memory.updatedAt);
  const uses = withLatestUses(usesIn([...a.memory.events, ...b.memory.events]));
  memory.events = isEqual(a.memory.events, b.memory.events) ? a.memory.events : [...memory.events, ...uses];

  const base = highest(baseOf(a), baseOf(b)) ?? 0;
  const stamps = Object.keys({ ...a.stamps, ...b.stamps })
    .map((cell) => [cell, Math.max(stampOfCell(a, cell), stampOfCell(b, cell))] as const)
    .filter(([, stamp]) => stamp > base);
  const example = joinCell<Example>(a, b, EXAMPLE_CELL, a.example, b.example);
  return { memory, example, base, stamps: Object.fromEntries(stamps) };
}

/**
 * Merges two copies of one entry. Their order doesn't matter, and merging either in again changes nothing.
 * No clock has a say in whether a memory is deleted.
 */
export function joinEntries(a: Entry, b: Entry): Entry {
  const past = {
    id: a.id,
    deletions: union(deletionsOf(a), deletionsOf(b)),
    undone: union(a.undone, b.undone),
    dropped: highest(a.dropped, b.dropped),
    revived: highest(a.revived, b.revived),
    despite: union(a.despite, b.despite),
  };
  const tombstones = [a, b].flatMap((side) =>
    side.tombstone && standingDeletions(side, past.undone).length > 0 ? side.tombstone : [],
  );
  if (tombstones.length > 0) return shared({ ...past, tombstone: tombstones.reduce(joinTombstones) });

  const [first, second] = [a, b].filter((side): side is Alive => side.memory !== undefined);
  if (!first) return shared(past);
  const { memory, example, base, stamps } = second ? joinMemories(first, second) : first;
  const isGone = isDropped(past) && (memory?.updatedAt ?? 0) <= (past.dropped ?? 0);
  return shared(isGone ? past : { ...past, memory, example, base, stamps });
}
