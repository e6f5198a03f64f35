import { findDate } from '../../src/lang/dates';
import { findEntities } from '../../src/lang/entities';
import type { Memory } from '../../src/memory/record';
import { type Models, SPACES, spacesFor } from '../../src/models/models';
import { MemoryIndex } from '../../src/recall/memory-index';
import type { RecallRequest } from '../../src/recall/request';
import { memoryOf } from '../harness/memory-of';

const DAY = 86_400_000;
const UNDATED = Date.parse('2026-06-01T12:00:00');

export interface StoreRow {
  id: string;
  lang: string;
  memories: { id: string; text: string; at?: string }[];
  queries: { text: string; relevant: string[] }[];
}

type Contents = Pick<StoreRow, 'memories' | 'queries'>;

export interface Store {
  index: MemoryIndex;
  /** The day after its newest memory. */
  now: number;
  queries: StoreRow['queries'];
}

/** A bare day is read in local time, like the dates that a text names. */
function timeOf(at: string | undefined): number {
  if (!at) return UNDATED;
  const time = Date.parse(/^\d{4}-\d\d-\d\d$/.test(at) ? `${at}T12:00:00` : at);
  if (Number.isNaN(time)) throw new Error(`"${at}" is not a date.`);
  return time;
}

/** Loads a store as it is: nothing extracted, merged, pinned or standing, and all stored just now. */
export async function loadStore(row: Contents, models: Models): Promise<Store> {
  const now = row.memories.reduce((latest, { at }) => Math.max(latest, timeOf(at)), 0) + DAY;
  const index = new MemoryIndex();
  for (const { id, text, at } of row.memories) index.put(plainMemory(id, text, timeOf(at), now));
  for (const space of SPACES) {
    const memories = row.memories.filter(({ text }) => spacesFor(text).includes(space));
    const vectors = await models.embed(
      space,
      memories.map(({ text }) => text),
    );
    for (const [position, { id }] of memories.entries()) {
      index.setVector(id, space, vectors[position] as Float32Array);
    }
  }
  return { index, now, queries: row.queries };
}

const plainMemory = (id: string, text: string, saidAt: number, now: number): Memory =>
  memoryOf(text, { id, entities: findEntities(text), date: findDate(text, saidAt), saidAt, storedAt: now });

/** One store of every distinct memory, with every query. A memory's text is its id there. */
export function poolStores(rows: readonly StoreRow[]): Contents {
  const memories = new Map<string, StoreRow['memories'][number]>();
  const queries = rows.flatMap((row) => {
    const texts = new Map(row.memories.map(({ id, text }) => [id, text]));
    for (const memory of row.memories) memories.set(memory.text, { ...memory, id: memory.text });
    return row.queries.map(({ text, relevant }) => ({
      text,
      relevant: relevant.flatMap((id) => texts.get(id) ?? []),
    }));
  });
  return { memories: [...memories.values()], queries };
}

/** The first message of a new chat, once typing has paused. */
export const firstMessage = (draft: string, { now }: Store): RecallRequest => ({
  draft,
  now,
  turn: 1,
  strictness: 0,
  rerank: true,
});
