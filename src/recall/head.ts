import { SPACES, type Space } from '../models/models';
import { addScaled, dot, softmax } from './linear';

/** A text's centred unit vectors, in whichever spaces it has one. */
export type Directions = Partial<Record<Space, Float32Array>>;

/** Three linear classifiers over the same classes, trained apart so that any of them can be absent. */
export interface HeadWeights {
  /** A row of int8 for each class, in base64. */
  spaces: Record<Space, { scale: number; rows: string; bias: number[] }>;
  /** For each feature, a class and its weight in tenths, for as many classes as it bears on. */
  words: { weights: Record<string, number[]>; bias: number[] };
}

export const WORD_WEIGHT_STEP = 0.1;

/** How much the vectors and the words count when a text has both. */
const VECTOR_SHARE = 0.65;
const WORD_SHARE = 0.45;

function decodeRows({ scale, rows, bias }: HeadWeights['spaces'][Space]): Float32Array[] {
  const bytes = atob(rows);
  const values = new Float32Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) values[i] = ((bytes.charCodeAt(i) << 24) >> 24) * scale;
  const width = values.length / bias.length;
  return bias.map((_, row) => values.subarray(row * width, (row + 1) * width));
}

/** Sorts a text into classes by its words, and by its vectors when the models are at hand. */
export class Head {
  private readonly rows: Record<Space, Float32Array[]>;
  private readonly wordWeights: Map<string, number[]>;

  constructor(
    private readonly weights: HeadWeights,
    private readonly featuresOf: (text: string) => Set<string>,
  ) {
    const { multilingual, english } = weights.spaces;
    this.rows = { multilingual: decodeRows(multilingual), english: decodeRows(english) };
    this.wordWeights = new Map(Object.entries(weights.words.weights));
  }

  /** The chance of each class. */
  classify(text: string, directions: Directions): Float32Array {
    const byWords = this.wordLogits(text);
    const bySpace = SPACES.flatMap((space) => {
      const direction = directions[space];
      const { bias } = this.weights.spaces[space];
      return direction ? [this.rows[space].map((row, at) => dot(row, direction) + (bias[at] as number))] : [];
    });
    if (bySpace.length === 0) return softmax(byWords);
    const logits = byWords.map((logit) => logit * WORD_SHARE);
    for (const part of bySpace) addScaled(logits, part, VECTOR_SHARE / bySpace.length);
    return softmax(logits);
  }

  /** The direction in which texts of these classes lie, for finding them in a large store. */
  probe(shares: Float32Array): Float32Array {
    const rows = this.rows.multilingual;
    const probe = new Float32Array(rows[0]?.length ?? 0);
    for (const [at, share] of shares.entries()) addScaled(probe, rows[at] as Float32Array, share);
    return probe;
  }

  /** The features that speak most for one class, for finding its texts with no vectors. */
  signsOf(classIndex: number): string[] {
    const signs: string[] = [];
    for (const [feature, pairs] of this.wordWeights) if (pairs[0] === classIndex) signs.push(feature);
    return signs;
  }

  private wordLogits(text: string): Float32Array {
    const logits = Float32Array.from(this.weights.words.bias);
    const features = this.featuresOf(text);
    const step = WORD_WEIGHT_STEP / Math.sqrt(features.size);
    for (const feature of features) {
      const pairs = this.wordWeights.get(feature) ?? [];
      for (let i = 0; i < pairs.length; i += 2) {
        const at = pairs[i] as number;
        logits[at] = (logits[at] as number) + (pairs[i + 1] as number) * step;
      }
    }
    return logits;
  }
}
