import { INSTRUCTIONS } from './cues';
import { isQuestion } from './sentences';

/** A request that is meant to last, as opposed to one for the next answer. */
export function isDirective(text: string): boolean {
  return (
    !isQuestion(text) &&
    (INSTRUCTIONS.always.anywhere.test(text) || INSTRUCTIONS.directive.opening.test(text))
  );
}
