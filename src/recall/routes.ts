import type { Memory } from '../memory/record';
import { bestSlots } from './best';
import type { Focus } from './focus';
import type { MemoryIndex } from './memory-index';
import type { Query } from './query';
import type { Question } from './question';

/** How many memories each route brings for scoring. */
const PER_ROUTE = 24;
/** A store this small is scored whole. */
const SMALL_STORE = 64;

/** All that one recall knows before it looks at a memory. */
export interface Context extends Focus {
  index: MemoryIndex;
  question: Question;
  accept(slot: number): boolean;
}

/** Whether a memory was said in the period that a draft names, or names a date in it. */
export function isThen({ saidAt, date }: Memory, { date: asked }: Question): boolean {
  if (!asked) return false;
  const { from, to } = asked;
  return (saidAt >= from && saidAt < to) || (date !== undefined && date.from < to && date.to > from);
}

function byTime({ index, question, accept }: Context, keywordScores: Float32Array): number[] {
  if (!question.date) return [];
  const fits = (slot: number) => accept(slot) && isThen(index.at(slot) as Memory, question);
  return bestSlots(keywordScores, PER_ROUTE, fits);
}

function bySubject({ index, subjects, accept }: Context, keywordScores: Float32Array): number[] {
  const slots = subjects.flatMap((subject) => [...index.slotsAbout(subject)]).filter(accept);
  const byKeywords = (a: number, b: number) => (keywordScores[b] as number) - (keywordScores[a] as number);
  return slots.reverse().sort(byKeywords).slice(0, PER_ROUTE);
}

/** The slots worth scoring for one part of a draft. */
export function gather(context: Context, { vector }: Query, keywordScores: Float32Array): Set<number> {
  if (keywordScores.length <= SMALL_STORE) return new Set([...keywordScores.keys()].filter(context.accept));
  return new Set([
    ...(vector ? context.index.vectors.nearest(vector, PER_ROUTE, context.accept) : []),
    ...bestSlots(keywordScores, PER_ROUTE, context.accept, 0),
    ...byTime(context, keywordScores),
    ...bySubject(context, keywordScores),
  ]);
}
