import { softmax } from '../../../src/recall/linear';

/** One example. Features that it doesn't list are 0. */
export interface Row {
  features: number[];
  values: ArrayLike<number>;
  /** The share of each class, adding up to 1. */
  target: number[];
  importance: number;
}

export interface Fitted {
  /** For each feature, its weight for each class. */
  weights: Float32Array[];
  bias: number[];
}

const STEPS = 100;
const RATE = 0.35;
const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;

/** Softmax regression with an L2 penalty, by Adam over all rows at once, so that a run is repeatable. */
export function fitSoftmax(rows: readonly Row[], featureCount: number, penalty: number): Fitted {
  const classes = rows[0]?.target.length ?? 0;
  const biasStart = featureCount * classes;
  const weights = new Float32Array(biasStart + classes);
  const mean = new Float32Array(weights.length);
  const square = new Float32Array(weights.length);

  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => (at < biasStart ? weight * penalty : 0));
    for (const row of rows) addGradient(gradient, weights, row);
    for (let at = 0; at < weights.length; at++) {
      const slope = gradient[at] as number;
      mean[at] = MOMENTUM * (mean[at] as number) + (1 - MOMENTUM) * slope;
      square[at] = SQUARE_MOMENTUM * (square[at] as number) + (1 - SQUARE_MOMENTUM) * slope ** 2;
      const spread = Math.sqrt((square[at] as number) / (1 - SQUARE_MOMENTUM ** step)) + 1e-8;
      weights[at] = (weights[at] as number) - (RATE * (mean[at] as number)) / (1 - MOMENTUM ** step) / spread;
    }
  }
  return {
    weights: Array.from({ length: featureCount }, (_, at) => weights.slice(at * classes, (at + 1) * classes)),
    bias: [...weights.slice(biasStart)],
  };
}

function addGradient(gradient: Float32Array, weights: Float32Array, row: Row): void {
  const { features, values, target, importance } = row;
  const classes = target.length;
  const biasStart = weights.length - classes;
  const logits = weights.slice(biasStart);
  for (let i = 0; i < features.length; i++) {
    const start = (features[i] as number) * classes;
    const value = values[i] as number;
    for (let c = 0; c < classes; c++)
      logits[c] = (logits[c] as number) + (weights[start + c] as number) * value;
  }
  const errors = softmax(logits).map((chance, c) => (chance - (target[c] as number)) * importance);
  for (let i = 0; i <= features.length; i++) {
    const start = i < features.length ? (features[i] as number) * classes : biasStart;
    const value = values[i] ?? 1;
    for (let c = 0; c < classes; c++) {
      gradient[start + c] = (gradient[start + c] as number) + (errors[c] as number) * value;
    }
  }
}
