import { type Matrix, rowOf, type Weights } from './weights';

/** A layer of the base with its low-rank adapter added in, so that the adapter costs nothing to run. */
export function adapted(base: Weights, adapter: Weights, name: string): Matrix {
  const matrix = base(`${name}.weight`);
  const [up, down] = [adapter(`${name}.up`), adapter(`${name}.down`)];
  for (let row = 0; row < matrix.rows; row++) {
    const sum = rowOf(matrix, row);
    rowOf(up, row).forEach((share, rank) => {
      const direction = rowOf(down, rank);
      for (let at = 0; at < sum.length; at++)
        sum[at] = (sum[at] as number) + share * (direction[at] as number);
    });
  }
  return matrix;
}
