import { countTokens } from '../lang/text';
import { EMBEDDED_TOKENS } from './catalog';

/** Inference can't be interrupted, so this is about the longest that a draft waits: a tenth of a second. */
const TOKENS_A_SLICE = 64;
const MARKS_AN_INPUT = 3;
/** So many tokens of ordinary text are never longer, so the rest is not even tokenised. */
const MAX_CHARACTERS = EMBEDDED_TOKENS * 8;

/** The part of a text that a model could read. */
export const clip = (text: string): string => text.trimStart().slice(0, MAX_CHARACTERS);

/** The items in order, in groups of at most `limit`. A larger item is a group by itself. */
export function groupBySize<Item>(items: readonly Item[], sizeOf: (item: Item) => number, limit: number) {
  const groups: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > room) {
      groups.push([]);
      room = limit;
    }
    groups.at(-1)?.push(item);
    room -= size;
  }
  return groups;
}

/** The inputs in order, in groups of about equal work. */
export const slice = <Input>(inputs: readonly Input[], textOf: (input: Input) => string): Input[][] =>
  groupBySize(inputs, (input) => countTokens(textOf(input)) + MARKS_AN_INPUT, TOKENS_A_SLICE);
