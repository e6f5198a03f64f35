import type { Span } from '../lang/text';
import type { Candidate } from '../memory/candidate';
import type { ReviewReason } from '../memory/record';
import { MAX_CONFIDENCE, NEAR_MISS } from './confidence';
import type { Corrector } from './corrections';
import { CLAUSES } from './cues';
import { describeSpan } from './describe';
import type { Message, PlacedPassage } from './reading';
import { subjectOf } from './subjects';

interface Judged extends PlacedPassage {
  confidence: number;
}

interface Policy {
  minConfidence: number;
  knownSubjects: readonly string[];
  correct: Corrector;
}

/** The most memories that a message leaves unasked, and the most that it sends to review. */
const MAX_AUTOMATIC = 3;
/** The widest gap between two sentences that still read as one statement. */
const ADJACENT = 2;

/** "I have a dog. He is called Max." is one statement, and a trailing wish is as sure as its fact. */
function joinDependents(passages: Judged[], floor: number): Judged[] {
  const joined: Judged[] = [];
  for (const passage of passages) {
    const last = joined.at(-1);
    const follows = last && passage.span[0] - last.span[1] <= ADJACENT && last.pasted === passage.pasted;
    if (follows && CLAUSES.pronoun.opening.test(passage.head) && passage.confidence >= floor) {
      last.span = [last.span[0], passage.span[1]];
      last.confidence = Math.max(last.confidence, passage.confidence);
    } else if (last && passage.trailingWish) joined.push({ ...passage, confidence: last.confidence });
    else joined.push(passage);
  }
  return joined;
}

function reviewOf(passage: Judged, candidate: Candidate, minConfidence: number): ReviewReason | undefined {
  if (passage.pasted) return 'pasted';
  if (candidate.sensitive) return 'sensitive';
  if (passage.reach === 'chat') return 'chat-instruction';
  return candidate.confidence < minConfidence ? 'unsure' : undefined;
}

function toCandidate(passage: Judged, message: Message, policy: Policy): Candidate | undefined {
  const words = message.text.slice(...passage.span);
  const { text, confidence } = policy.correct(words, passage.confidence);
  const floor = passage.pasted ? policy.minConfidence : policy.minConfidence - NEAR_MISS;
  if (confidence < floor || confidence === 0) return undefined;

  const start = passage.span[0] + words.indexOf(text);
  const span: Span = [start, start + text.length];
  const candidate = describeSpan(message.text, span, message.at);
  candidate.explicit = false;
  candidate.confidence = Math.round(Math.min(confidence, MAX_CONFIDENCE) * 100) / 100;
  if (passage.reach) candidate.type = 'preference';
  if (passage.trailingWish) candidate.stance = 'wish';
  const subject = subjectOf(text, passage.reach ? undefined : passage.chatSubject, policy.knownSubjects);
  const review = reviewOf(passage, candidate, policy.minConfidence);
  return { ...candidate, ...(subject && { subject }), ...(review && { review }) };
}

/** The few passages of a message that are worth keeping or showing, in the order in which they were said. */
export function selectCandidates(passages: Judged[], message: Message, policy: Policy): Candidate[] {
  const ranked = joinDependents(passages, policy.minConfidence - NEAR_MISS)
    .flatMap((passage) => toCandidate(passage, message, policy) ?? [])
    .sort((a, b) => b.confidence - a.confidence);
  const sure = ranked.filter(({ review }) => !review);
  const overflow = sure
    .slice(MAX_AUTOMATIC)
    .map((candidate): Candidate => ({ ...candidate, review: 'unsure' }));
  const waiting = [...overflow, ...ranked.filter(({ review }) => review)];
  return [...sure.slice(0, MAX_AUTOMATIC), ...waiting.slice(0, MAX_AUTOMATIC)].sort(
    (a, b) => a.span[0] - b.span[0],
  );
}
