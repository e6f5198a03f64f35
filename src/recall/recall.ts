import { isCold } from '../memory/decay';
import type { Models } from '../models/models';
import { filterFor, subjectsOf } from './filter';
import { fuse, type Scored } from './fuse';
import { choose, opens } from './gate';
import { PLAIN_ASK } from './manner';
import type { MemoryIndex } from './memory-index';

import { pointedAt } from './pointed';
import { type Question, readQuestion } from './question';
import { type Reading, readDraft } from './reading';
import { reasonsFor } from './reasons';
import type { Match, Recall, RecallRequest } from './request';
import { rerank } from './rerank';

const MAX_RANKED = 10;
/** Turns a clearance into a score from 0 to 1, with the bar at a half. */
const SCORE_STEEPNESS = 6;

/** Scores what the routes find for a draft, which `readDraft` has read as `parts`. */
export function scoreDraft(
  index: MemoryIndex,
  request: RecallRequest,
  parts: readonly Reading[],
): { question: Question; fused: Scored[] } {
  const text = parts.flatMap((part) => (part.borrows ? [] : part.text)).join('\n');
  const question = readQuestion(text, request);
  const readings = question.byDate ? parts.map((part) => ({ ...part, manner: PLAIN_ASK })) : parts;
  const subjects = subjectsOf(text, index, request.chatSubject);
  const filter = filterFor(request, question, subjects);
  const accept = (slot: number) => {
    const memory = index.at(slot);
    return memory !== undefined && filter(memory);
  };
  return { question, fused: fuse({ index, question, subjects, accept }, readings, request) };
}

/** The few memories worth sending with a draft, or none. Without `models` it goes by words alone. */
export async function recall(
  index: MemoryIndex,
  request: RecallRequest,
  models: Models | undefined,
): Promise<Recall> {
  const parts = index.size > 0 ? await readDraft(request, models) : [];
  const { question, fused } = scoreDraft(index, request, parts);
  const reranked = models && request.rerank && opens(fused) ? await rerank(fused, models) : fused;
  // A memory may have been deleted or changed while the reranker ran.
  const scored = reranked.filter(({ evidence }) => index.at(evidence.slot) === evidence.memory);
  const toMatch = (one: Scored): Match => ({
    memory: one.evidence.memory,
    score: 1 / (1 + Math.exp(-SCORE_STEEPNESS * one.rank)),
    reasons: reasonsFor(one, question, index),
    cold: isCold(one.evidence.memory, request.now),
  });

  const pointed = pointedAt(index, request, question);
  const isOther = ({ evidence }: Scored) => !pointed.some(({ memory }) => memory === evidence.memory);
  const others = scored.filter(isOther);
  return {
    ranked: [...pointed, ...others.slice(0, MAX_RANKED).map(toMatch)],
    chosen: question.aboutMe ? pointed : [...pointed, ...choose(others, question).map(toMatch)],
    aboutPast: question.aboutPast,
  };
}
