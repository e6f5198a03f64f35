/** Row-major numbers. A vector is a matrix of one row. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

/** A tensor by its name. */
export type Weights = (name: string) => Matrix;

interface Entry {
  dtype: 'F32' | 'BF16';
  shape: number[];
  data_offsets: [number, number];
}

const LENGTH_BYTES = 8;

/** Reads a safetensors file: a length, a JSON header of that length, then the numbers. */
export function readWeights(file: Buffer): Weights {
  const dataStart = LENGTH_BYTES + Number(file.readBigUInt64LE());
  const header: Record<string, Entry> = JSON.parse(file.toString('utf8', LENGTH_BYTES, dataStart));
  return (name) => {
    const entry = header[name];
    if (!entry) throw new Error(`The model has no tensor "${name}".`);
    const [start, end] = entry.data_offsets;
    const { buffer } = new Uint8Array(file.subarray(dataStart + start, dataStart + end));
    const values = entry.dtype === 'BF16' ? widen(new Uint16Array(buffer)) : new Float32Array(buffer);
    const columns = entry.shape.at(-1) as number;
    return { rows: values.length / columns, columns, values };
  };
}

/** A bfloat16 is the upper half of a float32. */
function widen(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves.length);
  for (let index = 0; index < halves.length; index++) words[index] = (halves[index] as number) << 16;
  return new Float32Array(words.buffer);
}

export const rowOf = ({ columns, values }: Matrix, row: number): Float32Array =>
  values.subarray(row * columns, (row + 1) * columns);

export function columnOf({ rows, columns, values }: Matrix, column: number): Float32Array {
  const taken = new Float32Array(rows);
  for (let row = 0; row < rows; row++) taken[row] = values[row * columns + column] as number;
  return taken;
}

export function transpose(matrix: Matrix): Matrix {
  const values = new Float32Array(matrix.values.length);
  for (let column = 0; column < matrix.columns; column++) {
    values.set(columnOf(matrix, column), column * matrix.rows);
  }
  return { rows: matrix.columns, columns: matrix.rows, values };
}

export const peak = (values: Float32Array): number =>
  values.reduce((highest, value) => Math.max(highest, Math.abs(value)), Number.EPSILON);

export const mean = (values: Float32Array): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
