import { contentWords } from '../../src/lang/words';
import type { Models } from '../../src/models/models';
import { bestSlots } from '../../src/recall/best';
import type { Scored } from '../../src/recall/fuse';
import { dot } from '../../src/recall/linear';
import { readDraft } from '../../src/recall/reading';
import { scoreDraft } from '../../src/recall/recall';
import { firstMessage, type Store } from './recall-store';

const ROUTES = ['meaning', 'topic', 'keyword', 'time', 'entity'] as const;
const TOP = 3;

const idsBy = (scored: Scored[], value: (one: Scored) => number): string[] =>
  scored.toSorted((a, b) => value(b) - value(a)).map(({ evidence }) => evidence.memory.id);

/**
 * For a draft, the memory ids as other designs would rank them: BM25 alone, the multilingual model's plain
 * cosine alone, ours before the reranker, and that without each route's share of the score.
 */
export function otherRankings(store: Store, models: Models) {
  const { index } = store;
  const plain = [...index.all()].map(({ id }) => ({ id, vector: index.vector(id, 'multilingual') ?? [] }));

  return async (draft: string): Promise<Record<string, string[]>> => {
    const [probe = []] = await models.embed('multilingual', [draft]);
    const cosines = Float32Array.from(plain, ({ vector }) => dot(vector, probe));
    const keywordScores = index.keywords.score(contentWords(draft));
    const request = firstMessage(draft, store);
    const { fused } = scoreDraft(index, request, await readDraft(request, models));
    const without = ROUTES.map((route) => [
      `no-${route}`,
      idsBy(fused, ({ rank, shares }) => rank - shares[route]),
    ]);
    return {
      bm25: bestSlots(keywordScores, TOP, () => true, 0).flatMap((slot) => index.at(slot)?.id ?? []),
      vector: bestSlots(cosines, TOP, () => true).flatMap((position) => plain[position]?.id ?? []),
      'no-reranker': idsBy(fused, ({ rank }) => rank),
      ...Object.fromEntries(without),
    };
  };
}
