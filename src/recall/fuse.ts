import { type Evidence, Inquiry } from './evidence';
import { barFor } from './gate';
import { asksFact } from './manner';
import type { Reading } from './reading';
import { penaltyOf, type Shares, sharesOf } from './relevance';
import type { RecallRequest } from './request';
import type { Context } from './routes';

const HOP_DISTANCE = 0.28;

export interface Scored {
  evidence: Evidence;
  shares: Shares;
  penalty: number;
  /** How far its relevance lies above the bar; negative if below. It alone decides the gate. */
  clearance: number;
  /** What it is ranked by: the clearance, with the reranker's opinion once that is in. */
  rank: number;
}

/** Best first, and of two equals the newer. */
export const byRank = (a: Scored, b: Scored): number =>
  b.rank - a.rank || b.evidence.memory.saidAt - a.evidence.memory.saidAt;

function score(evidence: Evidence, { index, question }: Context, { now, strictness }: RecallRequest): Scored {
  const shares = sharesOf(evidence, question);
  const relevance = shares.meaning + shares.topic + shares.keyword + shares.time + shares.entity;
  const penalty = penaltyOf(evidence, question, now);
  const clearance = relevance - penalty - barFor(evidence, index, strictness);
  return { evidence, shares, penalty, clearance, rank: clearance };
}

/** A memory that shares an entity with the best match follows it, unless it stands higher on its own. */
function liftBehind(linked: Scored, best: Scored): Scored[] {
  const lift = best.clearance - HOP_DISTANCE - linked.penalty - linked.clearance;
  if (lift <= 0) return [];
  const clearance = linked.clearance + lift;
  return [
    {
      ...linked,
      shares: { ...linked.shares, entity: linked.shares.entity + lift },
      clearance,
      rank: clearance,
    },
  ];
}

/** Every memory that a route brings, scored by the part of the draft that suits it best, best first. */
export function fuse(context: Context, readings: readonly Reading[], request: RecallRequest): Scored[] {
  const scoreAll = (found: Evidence[]) => found.map((evidence) => score(evidence, context, request));
  const all = readings.flatMap((reading) => {
    const inquiry = new Inquiry(context, reading);
    const direct = scoreAll(inquiry.gather()).sort(byRank);
    const [best] = direct;
    if (!best || best.clearance < 0 || !asksFact(reading.manner)) return direct;
    const linked = scoreAll(inquiry.hopFrom(best.evidence.memory));
    return [...direct, ...linked.flatMap((one) => liftBehind(one, best))];
  });
  const bySlot = new Map<number, Scored>();
  for (const scored of all.sort(byRank)) {
    if (!bySlot.has(scored.evidence.slot)) bySlot.set(scored.evidence.slot, scored);
  }
  return [...bySlot.values()];
}
