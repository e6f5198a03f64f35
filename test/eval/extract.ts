import { extractLocally } from '../../src/extract/local';
import { redact } from '../../src/extract/secrets';
import type { Models } from '../../src/models/models';
import { DEFAULT_SETTINGS } from '../../src/protocol/settings';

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
  models: Models | undefined,
): Promise<Record<string, number>> {
  const at = Date.now();
  const messages = rows.map((row) => ({ text: redact(row.text), at, pasted: [] }));
  const options = { minConfidence: DEFAULT_SETTINGS.minConfidence, examples: [], knownSubjects: [] };
  const extractions = await extractLocally(messages, options, models);
  const stored = extractions.map(({ candidates }) => candidates.some(({ review }) => !review));
  const inReview = extractions.map(({ candidates }, index) => candidates.length > 0 && !stored[index]);
  const baseline = rows.map(({ text }) => FIRST_PERSON.test(text));
  return {
    ...shares(rows, stored, ['kept', 'junk']),
    ...shares(rows, inReview, ['keptForReview', 'junkForReview']),
    ...shares(rows, baseline, ['baselineKept', 'baselineJunk']),
  };
}
