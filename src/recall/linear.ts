export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] as number) * (b[i] as number);
  return sum;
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
