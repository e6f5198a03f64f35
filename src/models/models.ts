import { languageOf } from '../lang/text';

/** The vector spaces. Every text has a `multilingual` vector; English text has an `english` one too. */
export const SPACES = ['multilingual', 'english'] as const;
export type Space = (typeof SPACES)[number];

export const spacesFor = (text: string): readonly Space[] =>
  languageOf(text) === 'en' ? SPACES : ['multilingual'];

/** Code that takes `Models | undefined` must work on keywords and patterns alone without them. */
export interface Models {
  /** A call in this space would have to wait for its model. */
  isLoading?(space: Space): boolean;
  /** Unit vectors, in the order of `texts`. */
  embed(space: Space, texts: readonly string[]): Promise<Float32Array[]>;
  /** A cross-encoder's logit for each passage. English only. */
  rerank(query: string, passages: readonly string[]): Promise<number[]>;
}

export type ModelStatus = 'loading' | 'ready' | 'missing' | 'failed';
