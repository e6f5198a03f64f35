/** Four sums at once, since each addition to one must wait for the last. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    first += (a[i] as number) * (b[i] as number);
    second += (a[i + 1] as number) * (b[i + 1] as number);
    third += (a[i + 2] as number) * (b[i + 2] as number);
    fourth += (a[i + 3] as number) * (b[i + 3] as number);
  }
  for (; i < a.length; i++) first += (a[i] as number) * (b[i] as number);
  return first + second + third + fourth;
}

/** Adds `factor` times `source` to `target`, in place. */
export function addScaled(target: Float32Array, source: ArrayLike<number>, factor: number): Float32Array {
  for (let i = 0; i < target.length; i++) target[i] = (target[i] as number) + (source[i] as number) * factor;
  return target;
}

/** `copy` receives the result, for a caller that would otherwise make thousands. */
export function unit(
  vector: ArrayLike<number>,
  copy: Float32Array = new Float32Array(vector.length),
): Float32Array {
  copy.set(vector);
  const factor = 1 / (Math.sqrt(dot(copy, copy)) || 1);
  for (let i = 0; i < copy.length; i++) copy[i] = (copy[i] as number) * factor;
  return copy;
}

export function softmax(logits: Float32Array): Float32Array {
  const highest = Math.max(...logits);
  const powers = logits.map((logit) => Math.exp(logit - highest));
  const sum = powers.reduce((total, power) => total + power, 0);
  return powers.map((power) => power / sum);
}
