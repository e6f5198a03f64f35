import { featuresOf } from '../../../src/extract/features';
import { SCALE, sigmoid, type Weights } from '../../../src/extract/network';
import { languageOf } from '../../../src/lang/text';
import { words } from '../../../src/lang/words';
import type { Example } from './examples';
import { type Random, seeded, shuffled } from './random';

const EPOCHS = 30;
const RATE = 0.06;
const DECAY = 0.002;
/** Hiding features at random makes each one carry weight by itself, as it must in a sentence never seen. */
const DROPOUT = 0.3;
const SMALLEST_WEIGHT = 0.08;

const JUMBLES_PER_LANGUAGE = 400;
const JUMBLE_LENGTH = { least: 3, most: 24 };

/** Words in no order state nothing. Learning so makes "no" the answer to a sentence of unfamiliar form. */
function jumbles(examples: Example[], random: Random): Example[] {
  const pool = (isChinese: boolean) =>
    examples
      .filter(({ prose }) => (languageOf(prose) === 'zh') === isChinese)
      .flatMap(({ prose }) => words(prose).slice(1));
  const pools = [
    { words: pool(false), gap: ' ' },
    { words: pool(true), gap: '' },
  ];
  return pools.flatMap(({ words: all, gap }) =>
    Array.from({ length: JUMBLES_PER_LANGUAGE }, () => {
      const length = JUMBLE_LENGTH.least + random() * (JUMBLE_LENGTH.most - JUMBLE_LENGTH.least);
      const picked = Array.from({ length }, () => all[Math.floor(random() * all.length)]);
      return { prose: picked.join(gap), lasts: false };
    }),
  );
}

/** Logistic regression over named features. */
export function trainWords(examples: Example[]): Weights['words'] {
  const random = seeded('words');
  const rows = [...examples, ...jumbles(examples, random)].map(({ prose, lasts }) => ({
    features: featuresOf(prose),
    target: Number(lasts),
  }));
  const weights = new Map<string, number>();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE * (1 - epoch / EPOCHS);
    for (const { features, target } of shuffled(rows, random)) {
      const seen = features.filter(() => random() >= DROPOUT);
      const logit =
        seen.reduce((sum, [name, value]) => sum + (weights.get(name) ?? 0) * value, 0) / (1 - DROPOUT);
      const error = sigmoid(logit) - target;
      for (const [name, value] of seen) {
        const weight = weights.get(name) ?? 0;
        weights.set(name, weight - rate * (error * value + DECAY * weight));
      }
    }
  }
  const kept = [...weights].filter(([, weight]) => Math.abs(weight) >= SMALLEST_WEIGHT);
  return Object.fromEntries(kept.map(([feature, weight]) => [feature, Math.round(weight * SCALE)]));
}
