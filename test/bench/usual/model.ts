import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, makeOnce } from '../../../scripts/cache';
import { quantise, ZERO_LEVEL } from '../../../scripts/models/dense';
import { Graph } from '../../../scripts/models/graph';
import { readPublished } from '../../../scripts/models/hub';
import { peak, readWeights, type Weights } from '../../../scripts/models/weights';
import { WIDTH } from '../../../src/models/catalog';

const MODEL = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  publisher: 'Sentence Transformers',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  sha256: {
    'tokenizer.json': '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    'model.safetensors': 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
  },
};
const LAYERS = 12;
const HEADS = 12;
const TOKENIZER_CONFIG = { pad_token: '<pad>', unk_token: '<unk>', eos_token: '</s>', model_max_length: 128 };

/** A standard int8 export: the whole vocabulary in the graph, dynamic quantisation, and every operator fused. */
function writeGraph(weights: Weights): Uint8Array {
  const graph = new Graph();
  const [ids, mask] = ['input_ids', 'attention_mask'].map((name) =>
    graph.input(name, 'BigInt64Array', ['batch', 'length']),
  );
  const zero = graph.constant(Uint8Array.of(ZERO_LEVEL), []);
  const vector = (name: string) => graph.constant(weights(name).values);

  function linear(input: string, name: string, hasBias = true): string {
    const matrix = weights(`${name}.weight`);
    const { bytes, steps } = quantise(matrix);
    const operands = [
      input,
      graph.constant(bytes, [matrix.columns, matrix.rows]),
      graph.constant(steps),
      zero,
    ];
    return graph.apply('DynamicQuantizeMatMul', hasBias ? [...operands, vector(`${name}.bias`)] : operands);
  }

  function normalise(input: string, skip: string, name: string): string {
    const operands = [input, skip, vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)];
    return graph.apply('SkipLayerNormalization', operands, { epsilon: 1e-12 });
  }

  const words = weights('embeddings.word_embeddings.weight');
  const step = peak(words.values) / (ZERO_LEVEL - 1);
  const table = new Uint8Array(words.values.map((value) => Math.round(value / step) + ZERO_LEVEL));
  const levels = graph.apply('Gather', [graph.constant(table, [words.rows, WIDTH]), ids]);
  const tokens = graph.apply('DequantizeLinear', [levels, graph.constant(Float32Array.of(step), []), zero]);
  const kind = weights('embeddings.token_type_embeddings.weight').values;
  const places = weights('embeddings.position_embeddings.weight');
  const context = places.values.map((value, index) => value + kind[index % WIDTH]);
  const length = graph.apply('Shape', [ids], { start: 1 });
  const placed = graph.apply('Slice', [
    graph.constant(context, [places.rows, WIDTH]),
    graph.sizes(0),
    length,
  ]);
  const keys = graph.apply('Cast', [mask], { to: 6 /* int32 */ });

  let states = normalise(tokens, placed, 'embeddings');
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    const parts = ['query', 'key', 'value'].map((part) => linear(states, `${layer}.attention.self.${part}`));
    const attention = graph.apply('MultiHeadAttention', [...parts, '', keys], { num_heads: HEADS });
    states = normalise(
      linear(attention, `${layer}.attention.output.dense`),
      states,
      `${layer}.attention.output`,
    );
    const wide = linear(states, `${layer}.intermediate.dense`, false);
    const activated = graph.apply('BiasGelu', [wide, vector(`${layer}.intermediate.dense.bias`)]);
    states = normalise(linear(activated, `${layer}.output.dense`), states, `${layer}.output`);
  }
  graph.output('last_hidden_state', states);
  return graph.toBytes();
}

/** The folder of the usual design's model, in the layout that transformers.js loads. */
export const usualModel = (): Promise<string> =>
  makeOnce(join(CACHE, 'bench', `usual-${MODEL.revision}`), async (folder) => {
    await mkdir(join(folder, 'onnx'), { recursive: true });
    await writeFile(join(folder, 'config.json'), JSON.stringify({ model_type: 'bert' }));
    await writeFile(join(folder, 'tokenizer_config.json'), JSON.stringify(TOKENIZER_CONFIG));
    await writeFile(join(folder, 'tokenizer.json'), await readPublished(MODEL, 'tokenizer.json'));
    const weights = readWeights(await readPublished(MODEL, 'model.safetensors'));
    await writeFile(join(folder, 'onnx', 'model_quantized.onnx'), writeGraph(weights));
  });
