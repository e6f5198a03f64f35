import type { Space } from '../../../src/models/models';
import { type Directions, type HeadWeights, WORD_WEIGHT_STEP } from '../../../src/recall/head';
import { fitSoftmax, type Row } from './fit';

const INT8_MAX = 127;

export interface Lesson extends Pick<Row, 'target' | 'importance'> {
  text: string;
  directions: Directions;
}

export interface Recipe {
  featuresOf(text: string): Set<string>;
  penalty: number;
  /** A feature that fewer lessons have is left out. */
  minUses: number;
  /** A smaller weight for a word is left out. */
  minWeight: number;
}

export const rounded = (value: number): number => Number(value.toPrecision(4));

export function trainHead(lessons: readonly Lesson[], recipe: Recipe): HeadWeights {
  return {
    spaces: {
      multilingual: trainOnSpace(lessons, 'multilingual', recipe),
      english: trainOnSpace(lessons, 'english', recipe),
    },
    words: trainOnWords(lessons, recipe),
  };
}

function trainOnSpace(
  lessons: readonly Lesson[],
  space: Space,
  recipe: Recipe,
): HeadWeights['spaces'][Space] {
  const rows = lessons.flatMap((lesson) => {
    const values = lesson.directions[space];
    return values ? [{ ...lesson, features: [...values.keys()], values }] : [];
  });
  const { weights, bias } = fitSoftmax(rows, rows[0]?.values.length ?? 0, recipe.penalty);
  const byClass = bias.flatMap((_, at) => weights.map((feature) => feature[at] as number));
  const scale = rounded(Math.max(...byClass.map(Math.abs)) / INT8_MAX);
  const bytes = Int8Array.from(byClass, (weight) => Math.round(weight / scale));
  return { scale, rows: Buffer.from(bytes.buffer).toString('base64'), bias: bias.map(rounded) };
}

function trainOnWords(lessons: readonly Lesson[], recipe: Recipe): HeadWeights['words'] {
  const uses = new Map<string, number>();
  for (const { text } of lessons) {
    for (const feature of recipe.featuresOf(text)) uses.set(feature, (uses.get(feature) ?? 0) + 1);
  }
  const vocabulary = [...uses].flatMap(([feature, count]) => (count >= recipe.minUses ? feature : []));
  const positions = new Map(vocabulary.map((feature, position) => [feature, position]));
  const rows = lessons.map((lesson) => {
    const all = recipe.featuresOf(lesson.text);
    const features = [...all].flatMap((feature) => positions.get(feature) ?? []);
    return { ...lesson, features, values: features.map(() => 1 / Math.sqrt(all.size)) };
  });

  const { weights, bias } = fitSoftmax(rows, vocabulary.length, recipe.penalty);
  const entries = vocabulary.map((feature, position) => {
    const strongestFirst = [...(weights[position] as Float32Array).entries()]
      .filter(([, weight]) => Math.abs(weight) >= recipe.minWeight)
      .sort((a, b) => b[1] - a[1]);
    const pairs = strongestFirst.flatMap(([at, weight]) => [at, Math.round(weight / WORD_WEIGHT_STEP)]);
    return [feature, pairs] as const;
  });
  return {
    weights: Object.fromEntries(entries.filter(([, pairs]) => pairs.length > 0)),
    bias: bias.map(rounded),
  };
}
