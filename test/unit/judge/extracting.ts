import { loadModels } from '../../../scripts/models/node';
import { NEW_CHAT } from '../../../src/chat/state';
import { readChats, readTurns } from '../../../src/core/read';
import { redact } from '../../../src/judge/exact/secrets';
import { modelJudge } from '../../../src/judge/model/judge';

export const AT = Date.UTC(2026, 2, 2, 12);
const OPTIONS = { minConfidence: 0.7, examples: [], knownSubjects: [] };

export const judge = modelJudge(await loadModels());

/** Reads one typed message with the shipped model. */
export async function readOne(text, { options = {}, ...turn } = {}) {
  const turns = [{ text: redact(text), at: AT, pasted: [], state: NEW_CHAT, ...turn }];
  return (await readTurns(judge, turns, { ...OPTIONS, ...options }))[0];
}

export async function readChat(...texts) {
  const turns = texts.map((text) => ({ text, at: AT, pasted: [] }));
  return (await readChats(judge, [{ turns }], OPTIONS))[0];
}

export async function candidatesOf(text, setting = {}) {
  return (await readOne(text, setting)).candidates;
}

/** The texts that are stored without review. */
export async function stored(text, setting = {}) {
  return (await candidatesOf(text, setting))
    .filter(({ review }) => !review)
    .map((candidate) => candidate.text);
}
