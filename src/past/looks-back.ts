import { chanceOf } from '../judge/model/chance';
import { words } from '../lang/words';
import { bias, weights } from './looks-back.weights.json';

const WEIGHTS = new Map(Object.entries<number>(weights));
const HAN = /(?=\p{Script=Han})|(?<=\p{Script=Han})/u;

/** A text's words and pairs of words. Chinese goes by characters, which every browser cuts alike. */
export function featuresOf(text: string): string[] {
  const units = words(text).flatMap((word) => word.split(HAN));
  const pairs = units.map((unit, at) => `${units[at - 1] ?? '^'} ${unit}`);
  return [...new Set([...units, ...pairs])];
}

/** What each of a text's features counts for, so that a long text doesn't win by its length. */
export const scaleOf = ({ length }: readonly string[]): number => 4 / Math.sqrt(length || 1);

/** The chance that a draft asks about an earlier chat, in English or Chinese. `training/looks-back.ts` fits it. */
export function looksBack(text: string): number {
  const features = featuresOf(text);
  const sum = features.reduce((total, feature) => total + (WEIGHTS.get(feature) ?? 0), 0);
  return chanceOf(sum * scaleOf(features) + bias);
}
