import { findDate } from '../../src/lang/dates';
import { fullText } from '../../src/memory/full-text';
import type { Models } from '../../src/models/models';
import { MemoryIndex } from '../../src/recall/memory-index';
import type { RecallRequest } from '../../src/recall/request';
import { memoryOf } from '../harness/memory-of';

const DAY = 86_400_000;
const UNDATED = Date.parse('2026-06-01T12:00:00');

export interface StoreRow {
  id: string;
  lang: string;
  memories: { id: string; text: string; at?: string; subject?: string }[];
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
  const memories = row.memories.map(({ id, text, subject, at }) => {
    const saidAt = timeOf(at);
    return memoryOf(text, { id, subject, date: findDate(text, saidAt), saidAt, storedAt: now });
  });
  const vectors = await models.embed('memory', memories.map(fullText));
  for (const [position, memory] of memories.entries()) {
    index.put(memory);
    index.setVector(memory.id, vectors[position] as Float32Array);
  }
  return { index, now, queries: row.queries };
}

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

/** The first message of a new chat. */
export const firstMessage = (draft: string, { now }: Store): RecallRequest => ({
  draft,
  now,
  turn: 1,
  strictness: 0,
});
