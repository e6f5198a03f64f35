import type { Example, Memory, Tombstone } from '../memory/record';

/** What a merge must know of one id's past. It holds no text, and an id that has never changed has none. */
export interface Version {
  id: string;
  /** The stamp of every cell that `stamps` doesn't name. By default, the memory's `updatedAt`. */
  base?: number;
  /** By cell, when it last changed. A change gets a higher stamp than all before it, whatever the clock says. */
  stamps?: Record<string, number>;
  /** A tag for each deletion. The id is deleted while any of them is not `undone`. */
  deletions?: string[];
  undone?: string[];
  /** It was removed with no tombstone at this `updatedAt`. A copy that has changed since stays. */
  dropped?: number;
  /** The latest `dropped` that was taken back. */
  revived?: number;
  /** The tombstones that were known when the memory gained words which they cover. */
  despite?: string[];
}

/** All that a store holds under one id: the unit of merging. */
export interface Entry extends Version {
  memory?: Memory;
  example?: Example;
  tombstone?: Tombstone;
}

/** A tombstone from before there were tags is known by its time. */
export const deletionsOf = ({ deletions, tombstone }: Entry): string[] =>
  deletions ?? (tombstone ? [String(tombstone.at)] : []);

export const standingDeletions = (entry: Entry, undone = entry.undone): string[] =>
  deletionsOf(entry).filter((tag) => !undone?.includes(tag));

export const isDropped = ({ dropped, revived = Number.NEGATIVE_INFINITY }: Version): boolean =>
  dropped !== undefined && dropped > revived;

export const baseOf = ({ base, memory }: Entry): number | undefined => base ?? memory?.updatedAt;

export const stampOfCell = (entry: Entry, cell: string): number => entry.stamps?.[cell] ?? baseOf(entry) ?? 0;

const isBlank = (value: unknown): boolean =>
  value === undefined || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);

/** Without the fields that say nothing, so that equal entries give equal text. */
export function tidied(entry: Entry): Entry {
  const isImplied = isBlank(entry.stamps) && entry.base === entry.memory?.updatedAt;
  const fields = Object.entries({ ...entry, base: isImplied ? undefined : entry.base });
  return Object.fromEntries(fields.filter(([, value]) => !isBlank(value))) as unknown as Entry;
}

/** As other stores get it. A removed memory's stamps serve only an undo, which happens where it was removed. */
export const shared = (entry: Entry): Entry =>
  tidied({ ...entry, deletions: deletionsOf(entry), ...(!entry.memory && { base: undefined, stamps: {} }) });

export const isEmpty = (entry: Entry): boolean => Object.keys(entry).length === 1;

export function versionOf(entry: Entry): Version | undefined {
  const { memory: _memory, example: _example, tombstone: _tombstone, ...version } = tidied(entry);
  return isEmpty(version) ? undefined : version;
}
