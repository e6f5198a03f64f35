import { isCold, isPast } from '../memory/decay';
import type { Memory } from '../memory/record';
import type { Evidence } from './evidence';
import type { Question } from './question';

/** What each route adds to the cosine at most. Scores are fused, not ranks: a weak match must stay weak. */
export const WEIGHTS = {
  meaning: 1,
  topic: 0.7,
  keyword: 0.25,
  /** With no cosine, shared words stand in for it. */
  keywordAlone: 0.75,
  time: 0.25,
  timeAsked: 0.45,
  dated: 0.05,
  entity: 0.1,
  subject: 0.1,
  subjectReviewed: 0.5,
};

/** So that only a very strong match brings back a cold memory or a passed deadline. */
const FADED_PENALTY = 0.3;
const REPLACED_PENALTY = 0.02;
const DROP_PENALTY = 0.05;
const MAX_DROPS = 5;

/** What each route adds for one memory. */
export type Shares = Record<'meaning' | 'topic' | 'keyword' | 'time' | 'entity', number>;

export function sharesOf(evidence: Evidence, question: Question, weights = WEIGHTS): Shares {
  const { meaning, topic, keyword, time, entity, onSubject, memory, reading } = evidence;
  const { advice, ask } = reading.manner;
  const timeWeight = question.byDate ? weights.timeAsked * (1 - advice) : weights.time * ask;
  const subjectWeight = question.kind === 'review' ? weights.subjectReviewed : weights.subject;
  return {
    meaning: weights.meaning * (meaning ?? 0),
    topic: weights.topic * topic * advice,
    keyword: keyword * (meaning === undefined ? weights.keywordAlone : weights.keyword),
    time: time * timeWeight + (question.asksWhen && memory.date ? weights.dated : 0),
    entity: (entity ? weights.entity : 0) + (onSubject ? subjectWeight : 0),
  };
}

/** How often the user has dropped it from a preview since they last let it go or said it again. */
function recentDrops({ events }: Memory): number {
  const lastUse = events.findLastIndex(({ kind }) => kind === 'used' || kind === 'restated');
  return events.slice(lastUse + 1).filter(({ kind }) => kind === 'dropped').length;
}

/** What a memory's own history takes off. One drop says little: it may have been wrong just that once. */
export function penaltyOf(memory: Memory, question: Question, now: number): number {
  const isWanted = question.aboutPast || question.byDate;
  const isFaded = !isWanted && (isCold(memory, now) || isPast(memory, now));
  const drops = Math.min(MAX_DROPS, Math.max(0, recentDrops(memory) - 1));
  return (
    (isFaded ? FADED_PENALTY : 0) + (memory.state === 'active' ? 0 : REPLACED_PENALTY) + drops * DROP_PENALTY
  );
}
