import { contentWords } from '../lang/words';
import type { Models } from '../models/models';
import { bestSlots } from '../recall/best';
import { partsOf } from '../recall/parts';
import { looksBack } from './looks-back';
import type { PassageIndex, Row } from './passage-index';

/** How many passages each route ranks. */
const DEPTH = 60;
/** Reciprocal rank fusion: a route gives a passage its weight, over this plus the passage's rank. */
const RANK_OFFSET = 5;
const KEYWORD_WEIGHT = 0.8;
const MAX_QUERY_LENGTH = 1000;
/** An offer costs only a glance, so it is made from this chance on. */
const OFFER_FROM = 0.15;

export const MAX_OFFERS = 3;

export interface PassageQuery {
  terms: string[];
  /** Absent without the models. */
  vector?: Float32Array;
}

export async function readQuery(query: string, models: Models | undefined): Promise<PassageQuery> {
  const text = query.trim().slice(0, MAX_QUERY_LENGTH);
  const [vector] = (text && (await models?.embed('draft', [text]))) || [];
  return { terms: contentWords(text), vector };
}

/** The part of a draft that asks about an earlier chat, if one does. Only then is a passage offered. */
export function questionIn(draft: string): string | undefined {
  const [likeliest = ''] = partsOf(draft).sort((a, b) => looksBack(b) - looksBack(a));
  return looksBack(likeliest) >= OFFER_FROM ? likeliest : undefined;
}

/** The slots of Claude's reply to a passage of the user's. None for a passage of Claude's. */
function replyTo({ chat: { places, slots }, row }: Row): number[] {
  const place = places[row] as number;
  return place % 2 === 0 ? [...slots.filter((_, other) => places[other] === place + 1)] : [];
}

/**
 * The passages that share words with the query or are nearest to it in meaning, best first. People recall what they
 * asked and want what they were told, so a question brings the best passage of its reply: before it, if a route has
 * found that too.
 */
export function rankPassages(
  index: PassageIndex,
  { terms, vector }: PassageQuery,
  accept: (row: Row) => boolean,
): Row[] {
  const acceptSlot = (slot: number) => accept(index.at(slot));
  const cosine = (slot: number) => (vector ? index.vectors.cosine(slot, vector) : 0);
  const byKeyword = bestSlots(index.scoreTerms(terms), DEPTH, acceptSlot, 0);
  const nearest = vector ? index.vectors.nearest(vector, DEPTH, acceptSlot) : [];
  const fused = new Map(byKeyword.map((slot, rank) => [slot, KEYWORD_WEIGHT / (RANK_OFFSET + rank)]));
  const scoreOf = (slot: number) => fused.get(slot) ?? 0;
  for (const [rank, slot] of nearest.entries()) fused.set(slot, scoreOf(slot) + 1 / (RANK_OFFSET + rank));

  const bestFirst = (a: number, b: number) => scoreOf(b) - scoreOf(a) || cosine(b) - cosine(a);
  const ranked = [...fused.keys()].sort(bestFirst).flatMap((slot) => {
    const [answer] = replyTo(index.at(slot)).filter(acceptSlot).sort(bestFirst);
    if (answer === undefined) return [slot];
    return fused.has(answer) ? [answer, slot] : [slot, answer];
  });
  return [...new Set(ranked)].map((slot) => index.at(slot));
}
