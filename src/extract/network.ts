/** What `npm run train:extract` learns. Weights are whole numbers, `SCALE` times their value. */
export interface Weights {
  /** By feature name. */
  words: Record<string, number>;
  /** One hidden layer over the embedding. Each row ends in its bias, as does `output`. */
  hidden: number[][];
  output: number[];
}

export const SCALE = 100;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** `weights` has one more entry than `input`: its bias. */
export function affine(weights: ArrayLike<number>, input: ArrayLike<number>): number {
  let sum = weights[input.length] as number;
  for (let i = 0; i < input.length; i++) sum += (weights[i] as number) * (input[i] as number);
  return sum;
}
