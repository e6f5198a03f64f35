import { MAX_TOKENS, WIDTH } from '../../src/models/catalog';
import { type Dense, floatDense } from './dense';
import { Graph } from './graph';
import type { Published } from './published';
import { rowOf, type Weights } from './weights';

const HEADS = 12;
const EPSILON = 1e-12;

/**
 * The encoder of BERT and XLM-R, with the inputs that src/models/encoder.ts gives it and one row of `output`
 * a sequence. `tableMean` is what was taken out of every row of the token table.
 */
export function writeBert(
  model: Published,
  weights: Weights,
  tableMean: Float32Array,
  dense: Dense,
): Uint8Array {
  const graph = new Graph();
  const embeddings = graph.input('embeddings', 'Float32Array', ['tokens', WIDTH]);
  const positions = graph.input('positions', 'Int32Array', ['tokens']);
  const segments = graph.input('segments', 'Int32Array', ['tokens']);
  const cells = graph.input('cells', 'Int32Array', ['tokens']);
  const lengths = graph.input('lengths', 'Int32Array', ['sequences']);
  const firsts = graph.input('firsts', 'Int32Array', ['sequences']);
  const grid = graph.input('grid', 'Int32Array', ['sequences', 'longest']);

  const gather = (rows: string, indices: string) => graph.apply('Gather', [rows, indices]);

  function linear(input: string, ...names: string[]): string[] {
    const layers = names.map((name) => ({
      matrix: weights(`${name}.weight`),
      bias: weights(`${name}.bias`).values,
    }));
    return dense(graph, input, names[0] as string, layers);
  }

  function addAndNormalise(input: string, skip: string, name: string): string {
    const parameters = ['weight', 'bias'].map((part) => graph.constant(weights(`${name}.${part}`).values));
    return graph.apply('SkipLayerNormalization', [input, skip, ...parameters], { epsilon: EPSILON });
  }

  function embed(): string {
    const places = weights('embeddings.position_embeddings.weight')
      .values.subarray(model.firstPosition * WIDTH, (model.firstPosition + MAX_TOKENS) * WIDTH)
      .map((value, index) => value + (tableMean[index % WIDTH] as number));
    const kinds = weights('embeddings.token_type_embeddings.weight');
    const context = graph.apply('Add', [
      gather(graph.constant(places, [MAX_TOKENS, WIDTH]), positions),
      gather(graph.constant(kinds.values, [kinds.rows, WIDTH]), segments),
    ]);
    return addAndNormalise(embeddings, context, 'embeddings.LayerNorm');
  }

  /** With `firstsOnly`, the result has a row for each sequence's first token, and no other is computed. */
  function layer(states: string, name: string, firstsOnly: boolean): string {
    const [query, key, value] = linear(
      states,
      ...['query', 'key', 'value'].map((part) => `${name}.attention.self.${part}`),
    ) as [string, string, string];
    const queryGrid = firstsOnly ? graph.apply('Unsqueeze', [firsts, graph.sizes(1)]) : grid;
    const attention = graph.apply(
      'MultiHeadAttention',
      [gather(query, queryGrid), gather(key, grid), gather(value, grid), '', lengths],
      { num_heads: HEADS },
    );
    const rows = graph.apply('Reshape', [attention, graph.sizes(-1, WIDTH)]);
    const [mixed] = linear(firstsOnly ? rows : gather(rows, cells), `${name}.attention.output.dense`);
    const skip = firstsOnly ? gather(states, firsts) : states;
    const attended = addAndNormalise(mixed as string, skip, `${name}.attention.output.LayerNorm`);
    const [wide] = linear(attended, `${name}.intermediate.dense`);
    const [narrow] = linear(graph.apply('Gelu', [wide as string]), `${name}.output.dense`);
    return addAndNormalise(narrow as string, attended, `${name}.output.LayerNorm`);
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

  function classify(states: string): string {
    const exact = (input: string, name: string) =>
      floatDense(graph, input, name, [
        { matrix: weights(`${name}.weight`), bias: rowOf(weights(`${name}.bias`), 0) },
      ])[0] as string;
    return exact(graph.apply('Tanh', [exact(states, 'pooler.dense')]), 'classifier');
  }

  let states = embed();
  for (let index = 0; index < model.layers; index++) {
    states = layer(states, `encoder.layer.${index}`, index === model.layers - 1 && model.head !== 'mean');
  }
  if (model.head === 'mean') states = sumOfTokens(states);
  graph.output(
    'output',
    model.head === 'logit' ? classify(states) : graph.apply('LpNormalization', [states]),
  );
  return graph.toBytes();
}
