import { words } from '../../lang/words';

/** A memory that the user marked wrong or, with `corrected`, reworded. */
export interface IndexedExample {
  text: string;
  corrected?: string;
}

/** The share of words in common above which an example speaks for a text. */
const ALIKE = 0.6;
const SAME = 0.9;
/** Low enough to wait for review under the default setting, and high enough to be shown there. */
const DOUBTED = 0.6;
const VOUCHED = 0.8;

function likeness(a: Set<string>, b: Set<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return (2 * shared) / (a.size + b.size || 1);
}

export type Corrector = (text: string, confidence: number) => { text: string; confidence: number };

/**
 * Applies the most similar of the user's corrections. What they marked wrong is not stored again, and similar
 * statements wait for review. What they reworded gains confidence, and is trimmed as they trimmed it.
 */
export function learnFrom(examples: readonly IndexedExample[]): Corrector {
  const known = examples.map((example) => ({ ...example, words: new Set(words(example.text)) }));
  return (text, confidence) => {
    if (known.length === 0) return { text, confidence };
    const own = new Set(words(text));
    const nearest = known
      .map((example) => ({ ...example, likeness: likeness(own, example.words) }))
      .reduce((best, example) => (example.likeness > best.likeness ? example : best));
    if (nearest.likeness < ALIKE) return { text, confidence };
    if (nearest.corrected === undefined) {
      return { text, confidence: nearest.likeness >= SAME ? 0 : Math.min(confidence, DOUBTED) };
    }
    const trimmed = nearest.likeness >= SAME && text.includes(nearest.corrected) ? nearest.corrected : text;
    return { text: trimmed, confidence: Math.max(confidence, VOUCHED) };
  };
}
