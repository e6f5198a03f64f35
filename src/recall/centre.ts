import type { Language } from '../lang/text';
import type { Space } from '../models/models';
import centres from './centres.weights.json';
import { addScaled, unit } from './linear';

const ENGLISH = new Float32Array(centres.english);
const MULTILINGUAL = {
  en: new Float32Array(centres.multilingual.en),
  zh: new Float32Array(centres.multilingual.zh),
};

/**
 * The mean vector of ordinary text. Raw cosines are crowded, and depend more on a text's language than on its
 * meaning; with the centre taken off, one threshold serves both languages.
 */
export const centreOf = (space: Space, language: Language): Float32Array =>
  space === 'english' ? ENGLISH : MULTILINGUAL[language];

/** A vector of any scale, at unit length and then less its centre. */
export const centred = (
  vector: ArrayLike<number>,
  space: Space,
  language: Language,
  copy?: Float32Array,
): Float32Array => addScaled(unit(vector, copy), centreOf(space, language), -1);
