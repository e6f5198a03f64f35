import { readClaims } from './claims';
import { isRunOn } from './run-on';
import { signsOf } from './signs';
import FITTED from './suspicion.weights.json';

/** The log-odds of a change above which a pair is flagged. */
const FLAG_ABOVE = 0;

/**
 * A second look at a pair in which the rules saw no change: logistic regression on `signsOf`, with weights from
 * `npm run train:change`. It can only flag a pair, and it needs the models' cosine.
 */
export function looksLikeChange(oldText: string, newText: string, similarity: number | undefined): boolean {
  if (similarity === undefined || isRunOn(readClaims(oldText)) || isRunOn(readClaims(newText))) return false;
  const signs = signsOf(oldText, newText, similarity);
  // With no word of change and no rival value, a high cosine only shows a common topic.
  if (!signs.isNews && !signs.flips && !signs.rivalValues && !signs.rivalQuantities) return false;
  if (signs.otherOwner || signs.otherSubjectsOfRivals || signs.deniesRival) return false;
  const logOdds = Object.entries(FITTED.weights).reduce(
    (sum, [name, weight]) => sum + weight * (signs[name] ?? 0),
    FITTED.bias,
  );
  return logOdds > FLAG_ABOVE;
}
