import { contentWords } from '../lang/words';
import type { Models } from '../models/models';
import { bestSlots } from '../recall/best';
import { partsOf } from '../recall/parts';
import type { PassageIndex, Row } from './passage-index';

/** How many passages each route ranks. */
const DEPTH = 60;
const RANK_OFFSET = 10;

export interface Query {
  terms: string[];
  /** Absent without the models. */
  vector?: Float32Array;
}

export async function readQuery(draft: string, models: Models | undefined): Promise<Query> {
  const text = partsOf(draft).at(-1) ?? '';
  const [vector] = (text && (await models?.embed('draft', [text]))) || [];
  return { terms: contentWords(text), vector };
}

export function rankPassages(
  index: PassageIndex,
  { terms, vector }: Query,
  accept: (row: Row) => boolean,
): Row[] {
  const acceptSlot = (slot: number) => accept(index.at(slot));
  const { scores } = index.scoreTerms(terms);
  const lists = [
    bestSlots(scores, DEPTH, acceptSlot, 0),
    vector ? index.vectors.nearest(vector, DEPTH, acceptSlot) : [],
  ];
  const fused = new Map<number, number>();
  for (const list of lists)
    for (const [rank, slot] of list.entries())
      fused.set(slot, (fused.get(slot) ?? 0) + 1 / (RANK_OFFSET + rank));
  return [...fused].sort((a, b) => b[1] - a[1]).map(([slot]) => index.at(slot));
}

export function worthOffering(index: PassageIndex, query: Query, accept: (row: Row) => boolean): Row[] {
  return rankPassages(index, query, accept).slice(0, 2);
}
