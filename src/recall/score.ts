import { chanceOf } from '../judge/model/chance';
import { weigh } from '../judge/model/scorer';
import { isCold, isPast } from '../memory/decay';
import type { Memory } from '../memory/record';
import { type Evidence, gatherEvidence } from './evidence';
import type { Query } from './query';
import type { Question } from './question';
import type { RecallRequest } from './request';
import type { Context } from './routes';

/** What the user's own history takes off a memory's log-odds. No training data has a history. */
const PENALTIES = { cold: 5, passedDeadline: 4, passedEvent: 0.5, replaced: 0.2, drop: 1.5, strictness: 1.5 };

/** Added when the draft plainly asks what the user has said, so that silence would be a wrong answer. */
const ASKED_BONUS = 1.2;

export interface Scored extends Evidence {
  /** That the memory helps. */
  chance: number;
}

/** How often the user has dropped it from a preview since they last let it go or said it again. */
function recentDrops({ events }: Memory): number {
  const lastUse = events.findLastIndex(({ kind }) => kind === 'used' || kind === 'restated');
  return events.slice(lastUse + 1).filter(({ kind }) => kind === 'dropped').length;
}

function penaltyOf(memory: Memory, question: Question, { now, strictness }: RecallRequest): number {
  // One drop says little: it may have been wrong just that once.
  let penalty = Math.max(0, recentDrops(memory) - 1) * PENALTIES.drop + strictness * PENALTIES.strictness;
  if (memory.state !== 'active') penalty += PENALTIES.replaced;
  if (question.aboutPast || question.kind !== 'plain') return penalty - ASKED_BONUS;
  if (isCold(memory, now)) penalty += PENALTIES.cold;
  if (isPast(memory, now))
    penalty += PENALTIES[memory.label === 'deadline' ? 'passedDeadline' : 'passedEvent'];
  return penalty;
}

/** Every memory that a route brings, scored by the part of the draft that suits it best. Best first, then newest. */
export function score(context: Context, queries: readonly Query[], request: RecallRequest): Scored[] {
  const all = queries
    .flatMap((query) => gatherEvidence(context, query))
    .map((evidence) => ({
      ...evidence,
      chance: chanceOf(weigh(evidence.signals) - penaltyOf(evidence.memory, context.question, request)),
    }))
    .sort((a, b) => b.chance - a.chance || b.memory.saidAt - a.memory.saidAt);
  const seen = new Set<number>();
  return all.filter(({ slot }) => !seen.has(slot) && seen.add(slot));
}
