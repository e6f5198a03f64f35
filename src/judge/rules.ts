import { withSubject } from '../chat/state';
import { describe } from '../extract/describe';
import { reportsDone } from '../extract/done';
import type { Extraction } from '../extract/local';
import { readClaims } from '../memory/compare/claims';
import { saysAllOf } from '../memory/compare/sameness';
import { compareTexts } from '../memory/compare/texts';
import type { Models } from '../models/models';
import type { Judge, Pair, Reading, Turn, Verdict } from './judge';

/** Above this cosine, words that add nothing to earlier ones say the same. */
const COVERED_ABOVE = 0.8;

/** Whether Claude may be right that `later` is a repeat: it holds no new value, and denies nothing. */
function mayRepeat(earlier: string, later: string): boolean {
  const [known, claims] = [readClaims(earlier), readClaims(later)];
  const keys = new Set(known.flatMap((claim) => claim.terms.map((term) => term.key)));
  return claims.every(
    (claim) =>
      claim.terms.every((term) => !term.slot || keys.has(term.key)) &&
      known.some(({ owner, isNegated }) => owner === claim.owner && isNegated === claim.isNegated),
  );
}

export function compareByRules([earlier, later, { similarity, hint } = {}]: Pair): Verdict {
  const verdict = compareTexts(earlier.text, later.text, similarity);
  if (verdict !== 'distinct') return verdict;
  if (hint === 'same' && mayRepeat(earlier.text, later.text)) return 'same';
  const claims = readClaims(later.text);
  const isCovered =
    (similarity ?? 0) >= COVERED_ABOVE && claims.length > 0 && saysAllOf(readClaims(earlier.text), claims);
  return isCovered ? 'same' : 'distinct';
}

function toReading({ state }: Turn, { candidates, subject, forget, ...rest }: Extraction): Reading {
  return {
    ...rest,
    candidates: candidates.map((one) =>
      !one.explicit && reportsDone(one.text) ? { ...one, isReport: true } : one,
    ),
    state: subject ? withSubject(state, subject) : { ...state, subjects: [] },
    secrets: [],
    ...(forget && { forget: { ...forget, unsure: false } }),
    corrects: false,
  };
}

const asItStands = ({ text, at, state }: Turn): Reading => ({
  candidates: [describe(text, at)],
  state,
  secrets: [],
  corrects: false,
});

/** The judge that is made of cue words and small classifiers. `models` gives the encoder, if it can serve. */
export function rulesJudge(models: () => Models | undefined): Judge {
  return {
    async read(turns, options) {
      if (turns.every(({ verbatim }) => verbatim)) return turns.map(asItStands);
      // Its weights are a third of the engine's code, and a cold start doesn't need them.
      const { extractLocally } = await import('../extract/local');
      const messages = turns.map(({ state, pasted, ...turn }) => ({
        ...turn,
        pasted: [...pasted],
        chatSubject: state.subjects[0],
      }));
      const extractions = await extractLocally(messages, options, models());
      return turns.map((turn, row) =>
        turn.verbatim ? asItStands(turn) : toReading(turn, extractions[row] as Extraction),
      );
    },
    compare: async (pairs) => pairs.map(compareByRules),
  };
}
