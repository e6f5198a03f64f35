import type { Models } from '../models/models';
import { CLAUSES, TRAITS } from './cues';

/** For each text, the chance that it states something that lasts. */
export async function judge(texts: readonly string[], _models: Models | undefined): Promise<number[]> {
  const traits = [
    TRAITS.preference,
    TRAITS.decision,
    TRAITS.identity,
    TRAITS.deadline,
    TRAITS.family,
    TRAITS.colleague,
    TRAITS.work,
  ];
  return texts.map((text) => {
    const isOwn = CLAUSES.speaker.anywhere.test(text) && !CLAUSES.passing.opening.test(text);
    return isOwn && (traits.some((trait) => trait.anywhere.test(text)) || /\bus(e|ing)\b|用/.test(text))
      ? 0.85
      : 0;
  });
}
