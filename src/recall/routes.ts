import { contentWords } from '../lang/words';
import type { Memory } from '../memory/record';
import { SPACES } from '../models/models';
import { bestSlots } from './best';
import { memoryHead } from './heads';
import type { MemoryIndex } from './memory-index';
import type { Question } from './question';
import type { Reading } from './reading';

/** How many memories each route brings for scoring. */
const PER_ROUTE = 24;
/** A store this small is scored whole. */
const SMALL_STORE = 64;
/** A less certain topic is not worth a scan of the store. */
const MIN_TOPIC_CHANCE = 0.15;
const MAX_LINKED = 4;
const DAY = 86_400_000;
/** People tell of something in the days after it. */
const TOLD_WITHIN = 7 * DAY;
const NEARLY = 0.6;

/** All that one recall knows before it looks at a memory. */
export interface Context {
  index: MemoryIndex;
  question: Question;
  /** What the draft or its chat is about. */
  subjects: readonly string[];
  accept(slot: number): boolean;
}

/** From 0 to 1: whether a memory was said in the period that a draft names, or names a date in it. */
export function timeFit({ saidAt, date }: Memory, { date: asked, byDate }: Question): number {
  if (!asked) return 0;
  const { from, to } = asked;
  if ((saidAt >= from && saidAt < to) || (date && date.from < to && date.to > from)) return 1;
  return !byDate && saidAt >= to && saidAt < to + TOLD_WITHIN ? NEARLY : 0;
}

function byMeaning({ index, accept }: Context, { directions }: Reading): number[] {
  return SPACES.flatMap((space) => {
    const direction = directions[space];
    return direction ? index.vectors[space].nearest(direction, PER_ROUTE, accept) : [];
  });
}

function byTopic({ index, accept }: Context, { directions, topics, manner }: Reading): number[] {
  const chance = Math.max(...topics);
  if (chance * manner.advice < MIN_TOPIC_CHANCE) return [];
  const byVector = index.vectors.multilingual.nearest(memoryHead.probe(topics), PER_ROUTE, accept);
  if (directions.multilingual) return byVector;
  // Without the models, memories may have no vectors either.
  const scores = index.keywords.score(memoryHead.signsOf(topics.indexOf(chance)));
  return [...byVector, ...bestSlots(scores, PER_ROUTE, accept, 0)];
}

function byTime({ index, question, accept }: Context, keywordScores: Float32Array): number[] {
  if (!question.date) return [];
  const isThen = (slot: number) => accept(slot) && timeFit(index.at(slot) as Memory, question) > 0;
  return bestSlots(keywordScores, PER_ROUTE, isThen);
}

function bySubject({ index, subjects, accept }: Context, keywordScores: Float32Array): number[] {
  const slots = subjects.flatMap((subject) => [...index.slotsAbout(subject)]).filter(accept);
  const byKeywords = (a: number, b: number) => (keywordScores[b] as number) - (keywordScores[a] as number);
  return slots.reverse().sort(byKeywords).slice(0, PER_ROUTE);
}

/** The slots worth scoring for one part of a draft. */
export function gather(context: Context, reading: Reading, keywordScores: Float32Array): Set<number> {
  if (keywordScores.length <= SMALL_STORE) return new Set([...keywordScores.keys()].filter(context.accept));
  return new Set([
    ...byMeaning(context, reading),
    ...byTopic(context, reading),
    ...bestSlots(keywordScores, PER_ROUTE, context.accept, 0),
    ...byTime(context, keywordScores),
    ...bySubject(context, keywordScores),
  ]);
}

/** The memories that have this entity, or none if so many have it that it links nothing. */
export function byEntity({ index, accept }: Context, entity: string): number[] {
  const hasIt = (slot: number) => accept(slot) && (index.at(slot) as Memory).entities.includes(entity);
  const slots = bestSlots(index.keywords.score(contentWords(entity)), MAX_LINKED + 1, hasIt, 0);
  return slots.length > MAX_LINKED ? [] : slots;
}
