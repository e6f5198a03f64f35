import { mentioned } from '../../lang/mentions';
import type { Span } from '../../lang/text';
import type { Tagged } from './tagged';

const MAX_NAME_LENGTH = 60;
const AROUND_NAME = /^[^\p{L}\p{N}]+|(?:['’]s|[^\p{L}\p{N}+#])+$/gu;

export interface Name {
  text: string;
  span: Span;
}

/** The clients, projects and people that a message names, in order. A known one keeps its stored spelling. */
export function namesIn(tagged: Tagged, known: readonly string[]): Name[] {
  return tagged.runs('name', 0).flatMap((span) => {
    const typed = tagged.text.slice(...span).replace(AROUND_NAME, '');
    const [only, rival] = mentioned(typed, known);
    // "Bloom Bakery" is not the known "Bloom Dental", though "bloom" is.
    const isKnown = only && !rival && only.toLowerCase().startsWith(typed.toLowerCase());
    return typed.length > 1 && typed.length <= MAX_NAME_LENGTH ? { text: isKnown ? only : typed, span } : [];
  });
}
