import { readVerbatim, type Verbatim } from '../core/read';
import { plainCandidate } from '../judge/model/describe';
import type { Candidate } from '../memory/candidate';
import type { Account } from './account';
import { lacksModel } from './judge';

/**
 * Describes words that have passed the exact guard. Undefined for those in which the judge finds a secret. Without
 * the model the description is plain, and the idle check reads them once it is back.
 */
export async function describeAll(
  { judge, index }: Account,
  statements: readonly Verbatim[],
): Promise<(Candidate | undefined)[]> {
  try {
    return await readVerbatim(judge, statements, index.names());
  } catch (error) {
    if (!lacksModel(error)) throw error;
    return statements.map(({ text, at }) => plainCandidate(text, [0, text.length], at));
  }
}
