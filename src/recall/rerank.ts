import { languageOf } from '../lang/text';
import type { Models } from '../models/models';
import { byRank, type Scored } from './fuse';

const MAX_PAIRS = 20;
/** A logit seldom leads the best match's by more than this, so a memory that would need more is not read. */
const LOGIT_REACH = 14;
const WEIGHTS = { ask: 0.05, advice: 0.02 };

/**
 * Blends the cross-encoder into the order of the best. It was trained on questions and their answers, so it
 * has more say over a question of fact than over a request for advice, and none over chat. It reads English only.
 */
export async function rerank(scored: readonly Scored[], models: Models): Promise<readonly Scored[]> {
  const [best] = scored;
  if (best?.evidence.reading.language !== 'en') return scored;
  const { text, manner } = best.evidence.reading;
  const weight = WEIGHTS.ask * manner.ask + WEIGHTS.advice * manner.advice;
  const contenders = scored
    .slice(0, MAX_PAIRS)
    .filter(
      ({ rank, evidence }) =>
        rank >= best.rank - weight * LOGIT_REACH && languageOf(evidence.memory.text) === 'en',
    );
  if (contenders.length < 2) return scored;

  const logits = await models.rerank(
    text,
    contenders.map(({ evidence }) => evidence.memory.text),
  );

  // Measured from the mean, so that a memory which the reranker didn't read neither gains nor loses.
  const mean = logits.reduce((sum, logit) => sum + logit, 0) / logits.length;
  const opinions = new Map(contenders.map((contender, at) => [contender, (logits[at] as number) - mean]));
  return scored.map((one) => ({ ...one, rank: one.rank + weight * (opinions.get(one) ?? 0) })).sort(byRank);
}
