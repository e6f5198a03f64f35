import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  MODEL_FILES,
  MODEL_NAMES,
  type ModelName,
  tableShardFile,
  WEIGHTS_NAME,
} from '../../src/models/catalog';
import { CACHE, makeOnce } from '../cache';
import { writeBert } from './bert';
import { type Dense, integerDense, observedDense } from './dense';
import { folderSource } from './folder';
import { readPublished } from './hub';
import { PUBLISHED } from './published';
import { choosePieces, orderByNeed, writeTable } from './vocabulary';
import { type Matrix, readWeights } from './weights';

/** Raise it whenever packing gives other bytes, so that caches are packed again. */
const PACKING_VERSION = 5;

const CALIBRATION = new URL('calibration.txt', import.meta.url);

/** What each linear layer receives when the float model in `root` reads the calibration text. */
async function observe(name: ModelName, root: string): Promise<(layer: string) => Matrix> {
  // The runtime is slow to import, and a build with a warm cache never needs it.
  const { Encoder } = await import('../../src/models/encoder');
  const encoder = await Encoder.load(name, folderSource(root));
  const lines = (await readFile(CALIBRATION, 'utf8')).trim().split('\n');
  const sequences = lines.map((line, index) =>
    name === 'reranker' ? encoder.tokenise(lines.at(index - 1) as string, line) : encoder.tokenise(line),
  );
  const outputs = await encoder.run(sequences);
  await encoder.dispose();
  return (layer) => {
    const { dims, data } = outputs[layer] as { dims: number[]; data: Float32Array };
    return { rows: dims[0] as number, columns: dims[1] as number, values: data };
  };
}

const piecesOf = async (name: ModelName) =>
  choosePieces((await readPublished(PUBLISHED[name], 'tokenizer.json')).toString());

async function pack(name: ModelName, root: string): Promise<void> {
  const model = PUBLISHED[name];
  const pieces = orderByNeed(await piecesOf(name), await piecesOf('english'));
  const weights = readWeights(await readPublished(model, 'model.safetensors'));
  console.error(`Packing ${model.repository}`);

  async function write(file: string, contents: string | NodeJS.ArrayBufferView): Promise<void> {
    const path = join(root, name, file);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
  const { shards, mean } = writeTable(weights('embeddings.word_embeddings.weight'), pieces);
  for (const [number, shard] of shards.entries()) await write(tableShardFile(number), shard);
  await write(MODEL_FILES.vocabulary, pieces.map(({ text }) => text).join('\n'));
  const scores = pieces.flatMap(({ score }) => score ?? []);
  if (scores.length > 0) await write(MODEL_FILES.scores, Float32Array.from(scores));

  async function writeGraph(dense: Dense): Promise<void> {
    const graph = writeBert(model, weights, mean, dense);
    await write(MODEL_FILES.weights, graph.moveWeightsTo(WEIGHTS_NAME));
    await write(MODEL_FILES.graph, graph.toBytes());
  }
  await writeGraph(observedDense);
  await writeGraph(integerDense(await observe(name, root)));
}

/** The folder of packed models, fetched and packed on first use. */
export function packedModels(): Promise<string> {
  const pins = Object.values(PUBLISHED).map(({ revision }) => revision.slice(0, 7));
  return makeOnce(join(CACHE, 'models', [PACKING_VERSION, ...pins].join('-')), async (draft) => {
    for (const name of MODEL_NAMES) await pack(name, draft);
  });
}
