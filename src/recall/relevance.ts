import { languageOf } from '../lang/text';
import { isCold, isPast } from '../memory/decay';
import type { Memory } from '../memory/record';
import type { Evidence } from './evidence';
import type { Question } from './question';

/** What each route adds to the cosine at most. Scores are fused, not ranks: a weak match must stay weak. */
const WEIGHTS = {
  topic: 0.665,
  /** Of many memories on one topic, an allergy matters more than a taste. */
  lastingTopic: 0.81,
  /** Added for a Chinese draft: the multilingual cosine alone is less sure than the mean of two. */
  topicInChinese: 0.24,
  /** The share of a lone cosine which a request for advice gives up. */
  oneCosineDoubt: 0.15,
  keyword: 0.25,
  /** Across languages the cosine is less sure, and only the glossary's words and names can match. */
  keywordAcross: 0.45,
  /** With no cosine, shared words stand in for it. */
  keywordAlone: 0.75,
  time: 0.25,
  timeAsked: 0.45,
  dated: 0.05,

  subject: 0.1,
  subjectReviewed: 0.5,
};

/** So that only a very strong match brings back a cold memory. Sharing a topic is not one, and doesn't count. */
const COLD_PENALTY = 0.3;
const PASSED_PENALTY = 0.2;
const REPLACED_PENALTY = 0.02;
const DROP_PENALTY = 0.08;
const MAX_DROPS = 5;

/** What each route adds for one memory. */
export type Shares = Record<'meaning' | 'topic' | 'keyword' | 'time' | 'entity', number>;

function topicWeight({ meaning, memory, reading }: Evidence): number {
  const weight = memory.lasting ? WEIGHTS.lastingTopic : WEIGHTS.topic;
  const hasChineseCosine = meaning !== undefined && reading.language === 'zh';
  return hasChineseCosine ? weight + WEIGHTS.topicInChinese : weight;
}

const topicShare = (evidence: Evidence): number =>
  topicWeight(evidence) * evidence.topic * evidence.reading.manner.advice;

function keywordWeight({ meaning, memory, reading }: Evidence): number {
  if (meaning === undefined) return WEIGHTS.keywordAlone;
  return languageOf(memory.text) === reading.language ? WEIGHTS.keyword : WEIGHTS.keywordAcross;
}

export function sharesOf(evidence: Evidence, question: Question): Shares {
  const { meaning, topic, keyword, time, onSubject, memory, reading } = evidence;
  const { advice, ask } = reading.manner;
  const timeWeight = question.byDate ? WEIGHTS.timeAsked : WEIGHTS.time * ask;
  const subjectWeight = question.kind === 'review' ? WEIGHTS.subjectReviewed : WEIGHTS.subject;
  const doubt = reading.directions.english ? 0 : WEIGHTS.oneCosineDoubt * advice;
  // That a memory doesn't resemble a request is no evidence against it, as far as it bears on the topic.
  const resemblance = meaning ?? 0;
  const counted = resemblance < 0 ? resemblance * (1 - topic * advice) : resemblance;
  return {
    meaning: counted * (1 - doubt),
    topic: topicShare(evidence),
    keyword: keyword > 0 ? keyword * keywordWeight(evidence) : 0,
    time: time * timeWeight + (question.asksWhen && memory.date ? WEIGHTS.dated : 0),
    entity: onSubject ? subjectWeight : 0,
  };
}

/** How often the user has dropped it from a preview since they last let it go or said it again. */
function recentDrops({ events }: Memory): number {
  const lastUse = events.findLastIndex(({ kind }) => kind === 'used' || kind === 'restated');
  return events.slice(lastUse + 1).filter(({ kind }) => kind === 'dropped').length;
}

/** What a memory's own history takes off. One drop says little: it may have been wrong just that once. */
export function penaltyOf(evidence: Evidence, question: Question, now: number): number {
  const { memory, reading } = evidence;
  const drops = Math.min(MAX_DROPS, Math.max(0, recentDrops(memory) - 1));
  let penalty = drops * DROP_PENALTY;
  if (memory.state !== 'active') penalty += REPLACED_PENALTY;
  if (question.aboutPast || question.byDate) return penalty;
  if (isCold(memory, now)) penalty += COLD_PENALTY + topicShare(evidence);
  // An event that is over is still the answer to a question about it.
  if (isPast(memory, now))
    penalty += PASSED_PENALTY * (memory.label === 'deadline' ? 1 : (1 - reading.manner.ask) / 2);
  return penalty;
}
