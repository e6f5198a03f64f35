import { contentWords } from '../lang/words';
import type { Models } from '../models/models';
import { followUpOf, partsOf } from './parts';
import type { RecallRequest } from './request';

/** One part of a draft, as the routes need it. */
export interface Query {
  text: string;
  /** The text is the last turn and the draft together. */
  borrows: boolean;
  terms: string[];
  /** Absent without the models. */
  vector?: Float32Array;
}

/** All the work on a draft that needs no store. */
export async function readDraft(
  { draft, lastTurn }: Pick<RecallRequest, 'draft' | 'lastTurn'>,
  models: Models | undefined,
): Promise<Query[]> {
  const followUp = followUpOf(draft, lastTurn);
  const texts = [...partsOf(draft), ...(followUp ? [followUp] : [])];
  const vectors = await models?.embed('draft', texts);
  return texts.map((text, at) => ({
    text,
    borrows: text === followUp,
    terms: [...new Set(contentWords(text))],
    vector: vectors?.[at],
  }));
}
