import { contentWords } from '../lang/words';
import type { Memory } from '../memory/record';
import type { Models } from '../models/models';
import { bestSlots } from './best';
import type { MemoryIndex } from './memory-index';

const CLOSE = 0.75;

/** What the user is looking for, by keyword and meaning, best first. */
export async function search(
  index: MemoryIndex,
  query: string,
  models: Models | undefined,
  accept: (memory: Memory) => boolean,
  limit: number,
): Promise<Memory[]> {
  const [probe] = (await models?.embed('multilingual', [query])) ?? [];
  const acceptSlot = (slot: number) => accept(index.at(slot) as Memory);
  const table = index.vectors.multilingual;
  const byKeyword = bestSlots(index.keywords.score(contentWords(query)), limit, acceptSlot, 0);
  const byMeaning = probe
    ? table.nearest(probe, limit, acceptSlot).filter((slot) => table.dot(slot, probe) > CLOSE)
    : [];
  return [...new Set([...byKeyword, ...byMeaning])].slice(0, limit).flatMap((slot) => index.at(slot) ?? []);
}
