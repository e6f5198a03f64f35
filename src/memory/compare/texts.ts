import { normalise } from '../../lang/text';
import { type Claim, readClaims } from './claims';
import { endsRelation, judgeDenial, rulesOut } from './denial';
import { isRunOn, mayConflict } from './run-on';
import { saysTheSame } from './sameness';
import { looksLikeChange } from './suspicion';
import { judgeSwap } from './swap';
import { doubt, type Verdict } from './verdict';

/** Beyond this the texts are documents, which change nothing by themselves. */
const MAX_CLAUSE_PAIRS = 400;

const bare = (text: string): string =>
  normalise(text)
    .toLowerCase()
    .replace(/[.!。]+$/, '');

/** How a later text bears on an earlier one, by their words alone. */
export function compareTexts(oldText: string, newText: string, similarity?: number): Verdict {
  if (bare(oldText) === bare(newText)) return 'same';
  const old = readClaims(oldText);
  const incoming = readClaims(newText);
  if (saysTheSame(old, incoming)) return 'same';

  if (old.length * incoming.length > MAX_CLAUSE_PAIRS) return 'distinct';

  const fates = old.map((claim) => fateOf(claim, incoming));
  if (fates.includes('changed')) {
    const isAllReplaced = old.every(
      (claim, index) => fates[index] === 'changed' || fates[index] === 'same' || !isWorthKeeping(claim),
    );
    const isPlain = !isRunOn(old) && (!isRunOn(incoming) || incoming.some((claim) => claim.cue === 'change'));
    return isAllReplaced && isPlain ? 'changed' : 'unsure';
  }
  // Among the many clauses of two run-on texts, some pair looks doubtful by chance.
  const isDoubted = fates.includes('unsure') && !(isRunOn(old) && isRunOn(incoming));
  const isSuspect = mayConflict(old, incoming, similarity) || looksLikeChange(oldText, newText, similarity);
  return isDoubted || isSuspect ? 'unsure' : 'distinct';
}

/** A remark such as "it's great" goes with the fact before it, and so does "I no longer use Vim". */
const isWorthKeeping = (claim: Claim): boolean =>
  !claim.isEnded && (claim.terms.length > 1 || claim.terms.some((term) => term.slot));

function fateOf(old: Claim, incoming: Claim[]): Verdict {
  const verdicts = incoming.map((claim) => compareClaims(old, claim));
  // "It was May 10, but is now May 20" restates and changes. "Python, and Go for tools" only restates.
  const isUpdated = incoming.some((claim, index) => claim.cue && verdicts[index] === 'changed');
  if (isUpdated) return 'changed';
  return (['same', 'changed', 'unsure'] as const).find((verdict) => verdicts.includes(verdict)) ?? 'distinct';
}

function compareClaims(old: Claim, incoming: Claim): Verdict {
  if (old.isWish !== incoming.isWish) return 'distinct';
  if (endsRelation(old, incoming)) return 'unsure';
  if (old.owner !== incoming.owner) return 'distinct';
  if (saysTheSame([old], [incoming])) return 'same';
  if (old.isNegated !== incoming.isNegated) {
    const verdict = incoming.isNegated ? judgeDenial(incoming, old) : judgeDenial(old, incoming);
    return old.isOwnerAmbiguous && !incoming.isEnded ? doubt(verdict) : verdict;
  }
  if (rulesOut(old, incoming) || rulesOut(incoming, old)) return incoming.cue ? 'changed' : 'unsure';
  return judgeSwap(old, incoming);
}
