import { needOf, type Signals } from '../judge/model/scorer';
import type { Memory } from '../memory/record';
import type { Query } from './query';
import { type Context, gather, isThen } from './routes';

/** So many of the nearest memories show how near chance alone comes, for this draft in this store. */
const CROWD = 12;

/** What the routes say of one memory for one part of a draft. */
export interface Evidence {
  slot: number;
  memory: Memory;
  query: Query;
  signals: Signals;
}

/** Of every memory that a route brings. */
export function gatherEvidence(context: Context, query: Query): Evidence[] {
  const { index, subjects, question } = context;
  const keywordScores = index.keywords.score(query.terms);
  const rarity = query.terms.reduce((sum, term) => sum + index.keywords.rarity(term), 0);
  const found = [...gather(context, query, keywordScores)].map((slot) => ({
    slot,
    meaning: query.vector && index.vectors.has(slot) ? index.vectors.cosine(slot, query.vector) : undefined,
    // A long prompt shares a few words with something in any store, so each of its words counts for less.
    keyword: (keywordScores[slot] as number) / Math.sqrt(1 + rarity),
    coverage: Math.min(1, (keywordScores[slot] as number) / (rarity || 1)),
  }));
  const cosines = found.flatMap(({ meaning }) => meaning ?? []).sort((a, b) => b - a);
  const shared = {
    crowd: cosines.slice(1, CROWD + 1).reduce((sum, cosine) => sum + Math.max(0, cosine), 0) / CROWD,
    need: query.vector ? needOf(query.vector) : 0,
    storeSize: index.size,
  };
  return found.map(({ slot, ...own }) => {
    const memory = index.at(slot) as Memory;
    const onSubject = memory.subject !== undefined && subjects.includes(memory.subject);
    return {
      slot,
      memory,
      query,
      signals: { ...own, onSubject, isThen: isThen(memory, question), ...shared },
    };
  });
}
