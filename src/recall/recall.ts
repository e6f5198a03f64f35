import { isCold } from '../memory/decay';
import type { Models } from '../models/models';
import { type Evidence, Inquiry } from './evidence';
import { filterFor, subjectsOf } from './filter';
import { barFor, choose, opens, type Scored } from './gate';
import type { MemoryIndex } from './memory-index';
import { followUpOf, partsOf } from './parts';
import { pointedAt } from './pointed';
import { readQuestion } from './question';
import { type Reading, readPart } from './reading';
import { reasonsFor } from './reasons';
import { penaltyOf, sharesOf } from './relevance';
import type { Match, Recall, RecallRequest } from './request';
import { byRank, rerank } from './rerank';
import type { Context } from './routes';

const MAX_RANKED = 10;
/** Turns a clearance into a score from 0 to 1, with the bar at a half. */
const SCORE_STEEPNESS = 6;

/** Every memory that a route brings, scored by the part of the draft that suits it best, best first. */
function fuse(context: Context, readings: readonly Reading[], request: RecallRequest): Scored[] {
  const { index, question } = context;
  const best = new Map<number, Scored>();
  const consider = (evidence: Evidence): Scored => {
    const { meaning, topic, keyword, time, entity } = sharesOf(evidence, question);
    const relevance =
      meaning + topic + keyword + time + entity - penaltyOf(evidence.memory, question, request.now);
    const clearance = relevance - barFor(evidence, index.size, request.strictness);
    const scored = { evidence, clearance, rank: clearance };
    if (clearance > (best.get(evidence.slot)?.clearance ?? Number.NEGATIVE_INFINITY))
      best.set(evidence.slot, scored);
    return scored;
  };

  for (const reading of readings) {
    const inquiry = new Inquiry(context, reading);
    const [top] = inquiry.gather().map(consider).sort(byRank);
    if (top && top.clearance >= 0) inquiry.hopFrom(top.evidence.memory).forEach(consider);
  }
  return [...best.values()].sort(byRank);
}

/** The few memories worth sending with a draft, or none. Without `models` it goes by words alone. */
export async function recall(
  index: MemoryIndex,
  request: RecallRequest,
  models: Models | undefined,
): Promise<Recall> {
  const { draft, lastTurn, chatSubject, now } = request;
  const parts = index.size > 0 ? partsOf(draft) : [];
  if (parts.length === 0) return { ranked: [], chosen: [] };
  const followUp = followUpOf(draft, lastTurn);
  const readings = await Promise.all(
    [...parts, ...(followUp ? [followUp] : [])].map((part) => readPart(part, models)),
  );

  const text = parts.join('\n');
  const question = readQuestion(text, request);
  const subjects = subjectsOf(text, index, chatSubject);
  const filter = filterFor(request, question, subjects);
  const accept = (slot: number) => {
    const memory = index.at(slot);
    return memory !== undefined && filter(memory);
  };
  const fused = fuse({ index, question, subjects, accept }, readings, request);
  const pointed = pointedAt(index, request, question, filterFor(request, question, []));

  const reranked = models && request.rerank && opens(fused) ? await rerank(fused, models) : fused;
  // The store may have changed while the reranker ran.
  const scored = reranked.filter(({ evidence }) => index.at(evidence.slot)?.id === evidence.memory.id);
  const toMatch = ({ evidence, rank }: Scored): Match => ({
    memory: evidence.memory,
    score: 1 / (1 + Math.exp(-SCORE_STEEPNESS * rank)),
    reasons: reasonsFor(evidence, question, index),
    cold: isCold(evidence.memory, now),
  });
  const isOther = ({ evidence }: Scored) => !pointed.some(({ memory }) => memory.id === evidence.memory.id);
  return {
    ranked: [...pointed, ...scored.filter(isOther).slice(0, MAX_RANKED).map(toMatch)],
    chosen: pointed.length > 0 ? pointed : choose(scored, question).map(toMatch),
  };
}
