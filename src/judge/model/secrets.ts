import type { Span } from '../../lang/text';
import { REDACTED } from '../exact/secrets';
import type { Tagged } from './tagged';

const VALUE_FROM = -1.5;
/** From this chance, a message that tells a secret whose value can't be located is all taken for one. */
const UNLOCATED_FROM = 0.6;
const GLUED = /[!-~]/;

/** The secrets that the exact guard has left in a message. */
export function secretsIn(tagged: Tagged): Span[] {
  const { text } = tagged;
  const values = tagged.runs('secret', VALUE_FROM).map(([start, end]): Span => {
    while (GLUED.test(text.charAt(start - 1))) start--;
    while (GLUED.test(text.charAt(end))) end++;
    return [start, end];
  });
  const isUnlocated =
    values.length === 0 && !text.includes(REDACTED) && tagged.flag('tellsSecret') >= UNLOCATED_FROM;
  return isUnlocated ? [[0, text.length]] : values.filter((span) => !text.slice(...span).includes(REDACTED));
}
