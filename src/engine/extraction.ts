import type { Extraction, Message } from '../extract/local';
import type { Models } from '../models/models';
import type { Account } from './account';
import type { Engine } from './engine';

const EXAMPLES_IN_USE = 50;

/** The local extractor, with this account's settings, subjects and latest corrections. */
export async function extract(
  engine: Engine,
  account: Account,
  messages: Message[],
  models: Models | undefined,
): Promise<Extraction[]> {
  // Its weights are a third of the engine's code, and a cold start doesn't need them.
  const [{ extractLocally }] = await Promise.all([import('../extract/local'), account.loaded()]);
  const examples = (await account.db.examples.toArray())
    .sort((a, b) => b.at - a.at)
    .slice(0, EXAMPLES_IN_USE);
  const { minConfidence } = engine.preferences.settings;
  return extractLocally(
    messages,
    { minConfidence, examples, knownSubjects: account.index.subjects() },
    models,
  );
}
