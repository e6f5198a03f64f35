import type { ReadOptions } from '../../judge/judge';
import { contentWords } from '../../lang/words';
import type { Example } from '../../memory/record';
import type { Account } from '../account';
import type { Engine } from '../engine';

const EXAMPLES_IN_USE = 50;

/**
 * What the judge needs of this account: settings, subjects and the latest corrections. A "wrong" mark is left out if
 * one of the `meant` messages deliberately says the same again.
 */
export async function readOptions(
  engine: Engine,
  account: Account,
  meant: readonly string[] = [],
): Promise<ReadOptions & { markedWrong: Set<string> }> {
  await account.loaded();
  const all = await account.records.examples();
  const wrong = all.filter(({ corrected }) => corrected === undefined);
  const said = wrong.length > 0 ? meant.map((text) => new Set(contentWords(text))) : [];
  const isRepeated = ({ text }: Example) =>
    said.some((words) => contentWords(text).every((word) => words.has(word)));
  return {
    minConfidence: engine.preferences.settings.minConfidence,
    examples: all.slice(0, EXAMPLES_IN_USE).filter((one) => !(wrong.includes(one) && isRepeated(one))),
    knownSubjects: account.index.names(),
    markedWrong: new Set(wrong.map(({ memoryId }) => memoryId)),
  };
}
