import { type Language, languageOf } from '../lang/text';
import { contentWords } from '../lang/words';
import { type Models, type Space, spacesFor } from '../models/models';
import { centred } from './centre';
import type { Directions } from './head';
import { mannerOf, topicsOfPrompt } from './heads';
import { unit } from './linear';
import type { Manner } from './manner';
import { followUpOf, partsOf } from './parts';
import type { RecallRequest } from './request';
import { translationsOf } from './translate';

/** One part of a draft, as the routes need it. */
export interface Reading {
  text: string;
  language: Language;
  /** The text is the last turn and the draft together. */
  borrows: boolean;
  terms: string[];
  /** The same in the other language, as far as the glossary goes. */
  translated: string[];
  /** Empty without the models. */
  directions: Directions;
  manner: Manner;
  topics: Float32Array;
}

export async function embedDirections(text: string, models: Models | undefined): Promise<Directions> {
  const directions: Directions = {};
  const embedIn = async (space: Space) => {
    const [vector] = (await models?.embed(space, [text])) ?? [];
    if (vector) directions[space] = unit(centred(vector, space, languageOf(text)));
  };
  const spaces = spacesFor(text).filter((space) => !models?.isLoading?.(space));
  await Promise.all(spaces.map(embedIn));
  return directions;
}

async function readPart(text: string, borrows: boolean, models: Models | undefined): Promise<Reading> {
  const directions = await embedDirections(text, models);
  const terms = [...new Set(contentWords(text))];
  return {
    text,
    language: languageOf(text),
    borrows,
    terms,
    translated: translationsOf(text, terms),
    directions,
    manner: mannerOf(text, directions),
    topics: topicsOfPrompt(text, directions),
  };
}

/** All the work on a draft that needs no store. */
export function readDraft(
  { draft, lastTurn }: RecallRequest,
  models: Models | undefined,
): Promise<Reading[]> {
  const parts = partsOf(draft).map((part) => readPart(part, false, models));
  const followUp = followUpOf(draft, lastTurn);
  return Promise.all(followUp ? [...parts, readPart(followUp, true, models)] : parts);
}
