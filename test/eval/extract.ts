import { Store } from '../../src/core/store';
import { modelJudge } from '../../src/judge/model/judge';
import type { Models } from '../../src/models/models';
import { play } from './play';

interface ExtractRow {
  text: string;
  memorable: boolean;
}

/** The plain baseline keeps any message with a first-person word. */
const FIRST_PERSON = /\b(?:i|me|my|mine|we|us|our)\b|我/i;

/** The shares of memorable rows, and of the others, that `isKept` accepts. */
function shares(
  rows: ExtractRow[],
  isKept: boolean[],
  [kept, junk]: [string, string],
): Record<string, number> {
  const entries = [true, false].flatMap((memorable) => {
    const judged = isKept.filter((_, index) => rows[index]?.memorable === memorable);
    return judged.length > 0
      ? [[memorable ? kept : junk, judged.filter(Boolean).length / judged.length]]
      : [];
  });
  return Object.fromEntries(entries);
}

/** Each row is the first message of a new chat, typed, under the default settings. */
export async function evaluateExtraction(
  rows: ExtractRow[],
  models: Models,
): Promise<Record<string, number>> {
  const judge = modelJudge(models);
  const states: string[][] = [];
  for (const { text } of rows) {
    const store = new Store(judge);
    await play(store, { turns: [{ text }] }, models);
    states.push([...store.index.all()].map(({ state }) => state));
  }
  const stored = states.map((ofRow) => ofRow.includes('active'));
  const inReview = states.map((ofRow, index) => ofRow.includes('pending') && !stored[index]);
  const baseline = rows.map(({ text }) => FIRST_PERSON.test(text));
  return {
    ...shares(rows, stored, ['kept', 'junk']),
    ...shares(rows, inReview, ['keptForReview', 'junkForReview']),
    ...shares(rows, baseline, ['baselineKept', 'baselineJunk']),
  };
}
