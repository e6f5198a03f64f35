import { contentWords } from '../../src/lang/words';
import type { Models } from '../../src/models/models';
import { bestSlots } from '../../src/recall/best';
import type { Store } from './recall-store';

const TOP = 3;

/** For a draft, the memory ids as simpler designs would rank them: BM25 alone, and the embedder's cosine alone. */
export async function otherRankings(
  { index }: Store,
  draft: string,
  models: Models,
): Promise<Record<string, string[]>> {
  const [vector] = await models.embed('draft', [draft]);
  const ids = (slots: number[]) => slots.flatMap((slot) => index.at(slot)?.id ?? []);
  return {
    bm25: ids(bestSlots(index.keywords.score(contentWords(draft)), TOP, () => true, 0)),
    vector: ids(index.vectors.nearest(vector as Float32Array, TOP, () => true)),
  };
}
