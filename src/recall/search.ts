import { contentWords } from '../lang/words';
import type { Memory } from '../memory/record';
import type { Models } from '../models/models';
import { bestSlots } from './best';
import type { MemoryIndex } from './memory-index';

/** A memory that shares no word with the query must have at least this cosine. */
export const CLOSE_IN_MEANING = 0.25;
/** However large `limit` is, a search by meaning finds no more than this. */
const MAX_BY_MEANING = 100;
const MAX_QUERY_LENGTH = 1000;
const KEYWORD_WEIGHT = 0.6;

/** Each slot's keyword score. A last word that no memory holds may be half typed, so it matches as a part. */
function scoreWords(index: MemoryIndex, query: string): Float32Array {
  const terms = contentWords(query);
  const last = terms.at(-1);
  const completions = last ? index.keywords.completions(last) : [];
  const scores = index.keywords.score([...terms, ...completions]);
  if (scores.some((score) => score > 0)) return scores;
  // Stop words, and a word typed past its stem, are in no index.
  const sought = query.toLowerCase();
  return scores.map((_, slot) => Number(index.at(slot)?.text.toLowerCase().includes(sought) ?? false));
}

/** What the user is looking for, best first: only memories that share words with it or are close in meaning. */
export async function search(
  index: MemoryIndex,
  query: string,
  models: Models | undefined,
  accept: (memory: Memory) => boolean,
  limit: number,
): Promise<Memory[]> {
  const text = query.trim().slice(0, MAX_QUERY_LENGTH);
  if (!text || limit < 1) return [];
  const [vector] = (await models?.embed('draft', [text])) ?? [];
  const acceptSlot = (slot: number) => accept(index.at(slot) as Memory);

  const scores = scoreWords(index, text);
  const byKeyword = bestSlots(scores, limit, acceptSlot, 0);
  const byMeaning = vector ? index.vectors.nearest(vector, Math.min(limit, MAX_BY_MEANING), acceptSlot) : [];

  const bestKeyword = scores[byKeyword[0] ?? -1] ?? 1;
  return [...new Set([...byKeyword, ...byMeaning])]
    .map((slot) => ({
      slot,
      keyword: (scores[slot] as number) / bestKeyword,
      meaning: vector ? index.vectors.cosine(slot, vector) : 0,
    }))
    .filter(({ keyword, meaning }) => keyword > 0 || meaning >= CLOSE_IN_MEANING)
    .sort((a, b) => b.meaning - a.meaning + KEYWORD_WEIGHT * (b.keyword - a.keyword))
    .slice(0, limit)
    .map(({ slot }) => index.at(slot) as Memory);
}
