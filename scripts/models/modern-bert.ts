import { MAX_TOKENS, type ModelName, WIDTH } from '../../src/models/catalog';
import { depths } from '../../src/models/layout.json';
import { adapted } from './adapter';
import type { Dense } from './dense';
import { Graph } from './graph';
import { BASE } from './published';
import type { Matrix, Weights } from './weights';

const HEADS = 12;
const PAIRS_A_HEAD = WIDTH / HEADS / 2;
const EPSILON = 1e-5;
const UNSEEN = -1e4;

export interface Parts {
  base: Weights;
  adapter: Weights;
  /** What was taken out of every row of the token table. */
  tableMean: Float32Array;
}

function split({ rows, columns, values }: Matrix, parts: number): Matrix[] {
  const size = values.length / parts;
  return Array.from({ length: parts }, (_, part) => ({
    rows: rows / parts,
    columns,
    values: values.subarray(part * size, (part + 1) * size),
  }));
}

const tabulate = (columns: number, valueAt: (position: number, column: number) => number) =>
  Float32Array.from({ length: MAX_TOKENS * columns }, (_, at) =>
    valueAt(Math.floor(at / columns), at % columns),
  );

/**
 * The network of training/encoder.py, with the inputs that src/models/encoder.ts gives it. The embedder's `output`
 * has a unit row for each sequence, and the judge's a row of logits for each token.
 */
export function writeModernBert(model: ModelName, { base, adapter, tableMean }: Parts, dense: Dense): Graph {
  const graph = new Graph();
  const embeddings = graph.input('embeddings', 'Float32Array', ['tokens', WIDTH]);
  const cells = graph.input('cells', 'Int32Array', ['tokens']);
  const lengths = graph.input('lengths', 'Int32Array', ['sequences']);
  const firsts = graph.input('firsts', 'Int32Array', ['sequences']);
  const grid = graph.input('grid', 'Int32Array', ['sequences', 'longest']);

  const gather = (rows: string, indices: string) => graph.apply('Gather', [rows, indices]);
  const normalise = (rows: string, name: string) =>
    graph.apply('LayerNormalization', [rows, graph.constant(base(`${name}.weight`).values)], {
      epsilon: EPSILON,
    });
  const linear = (input: string, name: string, parts = 1) =>
    dense(graph, input, name, split(adapted(base, adapter, name), parts)) as [string, string, string];

  /** Rotary position embedding of a grid. */
  function rotation(theta: number): (heads: string) => string {
    const tables = [Math.cos, Math.sin].map((wave) => {
      const values = tabulate(PAIRS_A_HEAD, (position, pair) =>
        wave(position * theta ** (-pair / PAIRS_A_HEAD)),
      );
      return graph.constant(values, [MAX_TOKENS, PAIRS_A_HEAD]);
    });
    const start = graph.sizes(0);
    return (heads) => graph.apply('RotaryEmbedding', [heads, start, ...tables]);
  }
  const rotations = { global: rotation(BASE.globalTheta), local: rotation(BASE.localTheta) };

  const nearness = tabulate(MAX_TOKENS, (from, to) => (Math.abs(from - to) <= BASE.localReach ? 0 : UNSEEN));
  const everyReach = graph.constant(nearness, [1, 1, MAX_TOKENS, MAX_TOKENS]);
  /** What a local layer adds to the attention from the tokens of one grid to those of `grid`. */
  function reachOf(queryGrid: string): string {
    const sizes = [queryGrid, grid].map((each) => graph.apply('Shape', [each], { start: 1 }));
    const ends = graph.apply('Concat', sizes, { axis: 0 });
    return graph.apply('Slice', [everyReach, graph.sizes(0, 0), ends, graph.sizes(2, 3)]);
  }
  const reach = reachOf(grid);

  /** With `firstsOnly`, the result has a row for each sequence's first token, and no other is computed. */
  function layer(states: string, index: number, firstsOnly: boolean): string {
    const name = `layers.${index}`;
    const kind = index % BASE.globalEvery === 0 ? 'global' : 'local';
    const input = index === 0 ? states : normalise(states, `${name}.attn_norm`);
    const [query, key, value] = linear(input, `${name}.attn.Wqkv`, 3);
    const queryGrid = firstsOnly ? graph.apply('Unsqueeze', [firsts, graph.sizes(1)]) : grid;
    const rotate = rotations[kind];
    const operands = [
      rotate(gather(query, queryGrid)),
      rotate(gather(key, grid)),
      gather(value, grid),
      '',
      lengths,
    ];
    if (kind === 'local') operands.push(firstsOnly ? reachOf(queryGrid) : reach);
    const attention = graph.apply('MultiHeadAttention', operands, { num_heads: HEADS });
    const rows = graph.apply('Reshape', [attention, graph.sizes(-1, WIDTH)]);
    const [mixed] = linear(firstsOnly ? rows : gather(rows, cells), `${name}.attn.Wo`);
    const attended = graph.apply('Add', [mixed, firstsOnly ? gather(states, firsts) : states]);
    const [gate, signal] = linear(normalise(attended, `${name}.mlp_norm`), `${name}.mlp.Wi`, 2);
    const opened = graph.apply('Mul', [gate, graph.apply('Sigmoid', [gate])]);
    const [narrow] = linear(graph.apply('Mul', [opened, signal]), `${name}.mlp.Wo`);
    return graph.apply('Add', [narrow, attended]);
  }

  const isEmbedder = model === 'embedder';
  let states = normalise(graph.apply('Add', [embeddings, graph.constant(tableMean)]), 'embeddings.norm');
  for (let index = 0; index < depths[model]; index++) {
    states = layer(states, index, isEmbedder && index === depths[model] - 1);
  }
  const { rows, columns, values } = adapter('head.weight');
  const head = [graph.constant(values, [rows, columns]), graph.constant(adapter('head.bias').values)];
  const output = graph.apply('Gemm', [normalise(states, 'final_norm'), ...head], { transB: 1 });
  graph.output('output', isEmbedder ? graph.apply('LpNormalization', [output]) : output);
  return graph;
}
