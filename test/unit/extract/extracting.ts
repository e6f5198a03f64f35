import { extractLocally } from '../../../src/extract/local';
import { redact } from '../../../src/extract/secrets';

export const AT = Date.UTC(2026, 2, 2, 12);
export const OPTIONS = { minConfidence: 0.7, examples: [], knownSubjects: [] };

/** Extracts one typed message, by default with no models. */
export async function extractOne(text, { options = {}, models = undefined, ...message } = {}) {
  const messages = [{ text: redact(text), at: AT, pasted: [], ...message }];
  const [extraction] = await extractLocally(messages, { ...OPTIONS, ...options }, models);
  return extraction;
}

export async function candidatesOf(text, setting = {}) {
  return (await extractOne(text, setting)).candidates;
}

/** The texts that are stored without review. */
export async function stored(text, setting = {}) {
  return (await candidatesOf(text, setting))
    .filter(({ review }) => !review)
    .map((candidate) => candidate.text);
}
