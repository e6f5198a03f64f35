import type { Graph } from './graph';
import { columnOf, type Matrix, mean, peak, rowOf, transpose } from './weights';

/** Writes linear layers that share one input, which `name` stands for. A matrix has a row for each output. */
export type Dense = (graph: Graph, input: string, name: string, layers: Matrix[]) => string[];

/** Float layers whose input is an output of the graph too, for calibration. */
export const observedDense: Dense = (graph, input, name, layers) => {
  graph.output(name, input);
  return layers.map(({ values, rows, columns }) =>
    graph.apply('Gemm', [input, graph.constant(values, [rows, columns])], { transB: 1 }),
  );
};

const MAX_LEVEL = 127;
/** Bytes are unsigned on both sides: with signed weights, x86's AVX2 sums overflow and no error shows. */
export const ZERO_LEVEL = 128;
/** A channel that slept through calibration may wake on other text, and must not be magnified. */
const MIN_INPUT_PEAK = 1;

/** The matrix as bytes with a column for each output, and each output's step. */
export function quantise(matrix: Matrix): { bytes: Uint8Array; steps: Float32Array } {
  const steps = Float32Array.from({ length: matrix.rows }, (_, row) => peak(rowOf(matrix, row)) / MAX_LEVEL);
  const levels = transpose(matrix).values.map(
    (value, index) => Math.round(value / (steps[index % matrix.rows] as number)) + ZERO_LEVEL,
  );
  return { bytes: new Uint8Array(levels), steps };
}

/** How to centre each input channel, and how far to shrink it so that the weights share its range. */
function balance(samples: Matrix, layers: Matrix[]): { shifts: Float32Array; scales: Float32Array } {
  const shifts = new Float32Array(samples.columns);
  const scales = new Float32Array(samples.columns);
  for (let channel = 0; channel < samples.columns; channel++) {
    const seen = columnOf(samples, channel);
    const centre = mean(seen);
    const inputPeak = peak(seen.map((value) => value - centre));
    const weightPeak = Math.max(...layers.map((matrix) => peak(columnOf(matrix, channel))));
    shifts[channel] = centre;
    scales[channel] = Math.sqrt(Math.max(inputPeak, MIN_INPUT_PEAK) / weightPeak);
  }
  return { shifts, scales };
}

/** The layer that gives the same outputs from balanced inputs. */
function absorb(matrix: Matrix, shifts: Float32Array, scales: Float32Array) {
  const values = matrix.values.map((value, index) => value * (scales[index % matrix.columns] as number));
  const bias = Float32Array.from({ length: matrix.rows }, (_, row) =>
    rowOf(matrix, row).reduce((sum, weight, channel) => sum + weight * (shifts[channel] as number), 0),
  );
  return { matrix: { ...matrix, values }, bias };
}

/** The runtime's pooling is vectorised, and its ReduceMax is not. */
function peakOfRows(graph: Graph, matrix: string): string {
  const sizes = graph.apply('Unsqueeze', [graph.apply('Abs', [matrix]), graph.sizes(1)]);
  return graph.apply('Reshape', [graph.apply('GlobalMaxPool', [sizes]), graph.sizes(-1, 1)]);
}

/**
 * Layers in 8-bit arithmetic, twice as fast as floats. A few channels run hundreds of times higher than the
 * rest and would leave them no precision, so channels are first balanced by `samples` of each input. Each
 * token then has a range of its own, so nothing is clipped and no text affects another in its batch.
 */
export function integerDense(samples: (name: string) => Matrix): Dense {
  return (graph, input, name, layers) => {
    const { shifts, scales } = balance(samples(name), layers);
    const centred = graph.apply('Sub', [input, graph.constant(shifts)]);
    const balanced = graph.apply('Mul', [centred, graph.constant(scales.map((scale) => 1 / scale))]);
    const range = peakOfRows(graph, balanced);
    const unit = graph.apply('Mul', [balanced, graph.apply('Reciprocal', [range])]);
    const step = graph.constant(Float32Array.of(1 / MAX_LEVEL), []);
    const zero = graph.constant(Uint8Array.of(ZERO_LEVEL), []);
    const levels = graph.apply('QuantizeLinear', [unit, step, zero]);
    return layers.map((layer) => {
      const { matrix, bias } = absorb(layer, shifts, scales);
      const { bytes, steps } = quantise(matrix);
      const weights = graph.constant(bytes, [matrix.columns, matrix.rows]);
      const operands = [levels, weights, step, graph.constant(steps), zero, zero];
      const product = graph.apply('Mul', [graph.apply('MatMulIntegerToFloat', operands), range]);
      return graph.apply('Add', [product, graph.constant(bias)]);
    });
  };
}
