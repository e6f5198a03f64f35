import { MAX_TOKENS, WIDTH } from '../../src/models/catalog';
import type { Dense, Product } from './dense';
import { Graph } from './graph';
import type { Published } from './published';
import type { Weights } from './weights';

const HEADS = 12;
const EPSILON = 1e-12;

/**
 * The encoder of BERT and XLM-R, with the inputs that src/models/encoder.ts gives it and one row of `output`
 * a sequence. `tableMean` is what was taken out of every row of the token table.
 */
export function writeBert(model: Published, weights: Weights, tableMean: Float32Array, dense: Dense): Graph {
  const graph = new Graph();
  const embeddings = graph.input('embeddings', 'Float32Array', ['tokens', WIDTH]);
  const positions = graph.input('positions', 'Int32Array', ['tokens']);
  const segments = graph.input('segments', 'Int32Array', ['tokens']);
  const cells = graph.input('cells', 'Int32Array', ['tokens']);
  const lengths = graph.input('lengths', 'Int32Array', ['sequences']);
  const firsts = graph.input('firsts', 'Int32Array', ['sequences']);
  const grid = graph.input('grid', 'Int32Array', ['sequences', 'longest']);

  const gather = (rows: string, indices: string) => graph.apply('Gather', [rows, indices]);

  function linear<Names extends string[]>(input: string, ...names: Names) {
    const layers = names.map((name) => ({
      matrix: weights(`${name}.weight`),
      bias: weights(`${name}.bias`).values,
    }));
    return dense(graph, input, names.join(), layers) as { [Index in keyof Names]: Product };
  }

  function addAndNormalise({ value, bias }: Product, skip: string, name: string): string {
    const parameters = [weights(`${name}.weight`).values, weights(`${name}.bias`).values, bias];
    const operands = [value, skip, ...parameters.map((values) => graph.constant(values))];
    return graph.apply('SkipLayerNormalization', operands, { epsilon: EPSILON });
  }

  function embed(): string {
    const places = weights('embeddings.position_embeddings.weight').values.subarray(
      model.firstPosition * WIDTH,
      (model.firstPosition + MAX_TOKENS) * WIDTH,
    );
    const kinds = weights('embeddings.token_type_embeddings.weight');
    const context = graph.apply('Add', [
      gather(graph.constant(places, [MAX_TOKENS, WIDTH]), positions),
      gather(graph.constant(kinds.values, [kinds.rows, WIDTH]), segments),
    ]);
    return addAndNormalise({ value: embeddings, bias: tableMean }, context, 'embeddings.LayerNorm');
  }

  /** With `firstsOnly`, the result has a row for each sequence's first token, and no other is computed. */
  function layer(states: string, name: string, firstsOnly: boolean): string {
    const self = `${name}.attention.self`;
    const [query, key, value] = linear(states, `${self}.query`, `${self}.key`, `${self}.value`);
    const queryGrid = firstsOnly ? graph.apply('Unsqueeze', [firsts, graph.sizes(1)]) : grid;
    const biases = graph.constant(Float32Array.of(...query.bias, ...key.bias, ...value.bias));
    const attention = graph.apply(
      'MultiHeadAttention',
      [gather(query.value, queryGrid), gather(key.value, grid), gather(value.value, grid), biases, lengths],
      { num_heads: HEADS },
    );
    const rows = graph.apply('Reshape', [attention, graph.sizes(-1, WIDTH)]);
    const [mixed] = linear(firstsOnly ? rows : gather(rows, cells), `${name}.attention.output.dense`);
    const skip = firstsOnly ? gather(states, firsts) : states;
    const attended = addAndNormalise(mixed, skip, `${name}.attention.output.LayerNorm`);
    const [wide] = linear(attended, `${name}.intermediate.dense`);
    // The tanh form of GELU takes a third of the exact one's time, and differs by less than 8-bit rounding.
    const activated = graph.apply('FastGelu', [wide.value, graph.constant(wide.bias)]);
    const [narrow] = linear(activated, `${name}.output.dense`);
    return addAndNormalise(narrow, attended, `${name}.output.LayerNorm`);
  }

  function sumOfTokens(states: string): string {
    const zeros = graph.constant(new Float32Array(WIDTH), [1, WIDTH]);
    const totals = graph.apply('CumSum', [states, graph.constant(Int32Array.of(0), [])]);
    const before = graph.apply('Concat', [zeros, totals], { axis: 0 });
    return graph.apply('Sub', [
      gather(before, graph.apply('Add', [firsts, lengths])),
      gather(before, firsts),
    ]);
  }

  function exactLinear(input: string, name: string): string {
    const { rows, columns, values } = weights(`${name}.weight`);
    const operands = [
      input,
      graph.constant(values, [rows, columns]),
      graph.constant(weights(`${name}.bias`).values),
    ];
    return graph.apply('Gemm', operands, { transB: 1 });
  }

  const classify = (states: string) =>
    exactLinear(graph.apply('Tanh', [exactLinear(states, 'pooler.dense')]), 'classifier');

  let states = embed();
  for (let index = 0; index < model.layers; index++) {
    states = layer(states, `encoder.layer.${index}`, index === model.layers - 1 && model.head !== 'mean');
  }
  if (model.head === 'mean') states = sumOfTokens(states);
  graph.output(
    'output',
    model.head === 'logit' ? classify(states) : graph.apply('LpNormalization', [states]),
  );
  return graph;
}
