import type { ReadOptions } from '../judge/judge';
import type { Account } from './account';
import type { Engine } from './engine';

const EXAMPLES_IN_USE = 50;

/** This account's settings, subjects and latest corrections. */
export async function readOptions(engine: Engine, account: Account): Promise<ReadOptions> {
  await account.loaded();
  const examples = (await account.db.examples.toArray())
    .sort((a, b) => b.at - a.at)
    .slice(0, EXAMPLES_IN_USE);
  const { minConfidence } = engine.preferences.settings;
  return { minConfidence, examples, knownSubjects: account.index.subjects() };
}
