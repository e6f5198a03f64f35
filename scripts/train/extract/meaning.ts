import { affine, SCALE, sigmoid, type Weights } from '../../../src/extract/network';
import { addScaled, dot } from '../../../src/recall/linear';
import { seeded, shuffled } from './random';

const HIDDEN = 48;
const EPOCHS = 20;
const RATE = 0.01;
const DECAY = 0.001;
const DROPOUT = 0.2;
const INITIAL_SPREAD = 0.1;
/** The embeddings crowd round their mean. Centred and stretched by this, their entries spread by about 1/2. */
const STRETCH = 16;

/** A network with one hidden layer, which reads unit vectors as the model gives them. */
export function trainMeaning(vectors: Float32Array[], lasts: boolean[]): Pick<Weights, 'hidden' | 'output'> {
  const random = seeded('meaning');
  const width = vectors[0]?.length ?? 0;
  const mean = vectors.reduce(
    (sum, vector) => addScaled(sum, vector, 1 / vectors.length),
    new Float32Array(width),
  );
  const rows = vectors.map((vector, index) => ({
    input: addScaled(vector.slice(), mean, -1).map((value) => value * STRETCH),
    target: Number(lasts[index]),
  }));
  const layer = (inputs: number) =>
    Float32Array.from({ length: inputs + 1 }, () => (random() - 0.5) * INITIAL_SPREAD);
  const hidden = Array.from({ length: HIDDEN }, () => layer(width));
  const output = layer(HIDDEN);

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE * (1 - epoch / EPOCHS);
    const drop = (value: number) => (random() < DROPOUT ? 0 : value / (1 - DROPOUT));
    for (const row of shuffled(rows, random)) {
      const input = row.input.map(drop);
      const active = hidden.map((weights) => drop(Math.max(0, affine(weights, input))));
      const error = sigmoid(affine(output, active)) - row.target;
      for (const [unit, weights] of hidden.entries()) {
        if (active[unit]) descend(weights, input, error * (output[unit] as number), rate);
      }
      descend(output, active, error, rate);
    }
  }

  const whole = (weights: Iterable<number>) => [...weights].map((weight) => Math.round(weight * SCALE));
  const forUnitVectors = (weights: Float32Array) => {
    const stretched = weights.slice(0, width).map((weight) => weight * STRETCH);
    return [...stretched, (weights[width] as number) - dot(stretched, mean)];
  };
  return { hidden: hidden.map(forUnitVectors).map(whole), output: whole(output) };
}

function descend(weights: Float32Array, input: ArrayLike<number>, error: number, rate: number): void {
  for (let i = 0; i <= input.length; i++) {
    const weight = weights[i] as number;
    const signal = i < input.length ? (input[i] as number) : 1;
    weights[i] = weight - rate * (error * signal + DECAY * weight);
  }
}
