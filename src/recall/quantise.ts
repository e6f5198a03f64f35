const INT8_MAX = 127;

/** A vector as it is kept on disk. Its scale is lost. */
export function quantise(vector: Float32Array): Int8Array {
  let peak = Number.MIN_VALUE;
  for (const value of vector) peak = Math.max(peak, Math.abs(value));
  const levels = new Int8Array(vector.length);
  for (let i = 0; i < levels.length; i++) levels[i] = Math.round(((vector[i] as number) / peak) * INT8_MAX);
  return levels;
}
