import { countTokens } from '../lang/text';
import { MAX_TOKENS } from './catalog';

/** Inference can't be interrupted, so this is the longest that a draft waits: some tens of milliseconds. */
const TOKENS_A_SLICE = 96;
const MARKS_A_TEXT = 2;
/** MAX_TOKENS of ordinary text are never longer, so the rest is not even tokenised. */
const MAX_CHARACTERS = MAX_TOKENS * 8;

/** The part of a text that a model could read. */
export const clip = (text: string): string => text.trimStart().slice(0, MAX_CHARACTERS);

/** Clipped texts in order, in groups of about equal work. `shared` is read along with each of them. */
export function slice(texts: readonly string[], shared = ''): string[][] {
  const slices: string[][] = [];
  let room = 0;
  for (const text of texts.map(clip)) {
    const tokens = Math.min(MAX_TOKENS, countTokens(shared + text) + MARKS_A_TEXT);
    if (tokens > room) {
      slices.push([]);
      room = TOKENS_A_SLICE;
    }
    slices.at(-1)?.push(text);
    room -= tokens;
  }
  return slices;
}
