import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folderSource } from '../../src/mcp/model-files';
import {
  graphFile,
  MODEL_NAMES,
  type ModelName,
  TABLE_ROWS_FILE,
  tableShardFile,
  VOCABULARY_FILE,
  WEIGHTS_NAME,
  weightsFile,
} from '../../src/models/catalog';
import { CACHE, makeOnce } from '../cache';
import { type Dense, integerDense, observedDense } from './dense';
import { readPublished } from './hub';
import { writeModernBert } from './modern-bert';
import { BASE } from './published';
import { orderByNeed, readPieces, writeTable } from './vocabulary';
import { type Matrix, readWeights } from './weights';

/** Raise it whenever packing gives other bytes, so that caches are packed again. */
const PACKING_VERSION = 7;

/** Where the sources package holds the packed models. */
export const ENCLOSED_MODELS = 'packed-models';

const CALIBRATION = new URL('calibration.txt', import.meta.url);

const readAdapter = (name: ModelName) =>
  readFile(new URL(`../../training/weights/${name}.safetensors`, import.meta.url));

export const adapterHash = async (name: ModelName): Promise<string> =>
  createHash('sha256')
    .update(await readAdapter(name))
    .digest('hex')
    .slice(0, 8);

/** What each linear layer receives when the float model in `root` reads the calibration text. */
async function observe(name: ModelName, root: string): Promise<(layer: string) => Matrix> {
  // The runtime is slow to import, and a build with a warm cache never needs it.
  const { LocalModels } = await import('../../src/models/local');
  const { encoder, tokenizer, table } = await new LocalModels(folderSource(root)).load(name);
  const lines = (await readFile(CALIBRATION, 'utf8')).trim().split('\n');
  const texts = lines.map((line) => tokenizer.encode(line));
  const sequences = texts.map((text, index) =>
    tokenizer.sequence(...(name === 'judge' ? texts.slice(index, index + 2) : [text])),
  );
  const outputs = await encoder.run(sequences, table);
  await encoder.dispose();
  return (layer) => {
    const { dims, data } = outputs[layer] as { dims: number[]; data: Float32Array };
    return { rows: dims[0] as number, columns: dims[1] as number, values: data };
  };
}

async function pack(root: string): Promise<void> {
  const pieces = readPieces((await readPublished(BASE, 'tokenizer.json')).toString());
  const base = readWeights(await readPublished(BASE, 'model.safetensors'));
  console.error(`Packing ${BASE.repository}`);

  async function write(file: string, contents: string | NodeJS.ArrayBufferView): Promise<void> {
    const path = join(root, file);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
  const order = orderByNeed(pieces);
  const { shards, mean } = writeTable(base('embeddings.tok_embeddings.weight'), order);
  for (const [number, shard] of shards.entries()) await write(tableShardFile(number), shard);
  const rows = new Uint32Array(order.length);
  for (const [row, id] of order.entries()) rows[id] = row;
  await write(TABLE_ROWS_FILE, rows);
  await write(VOCABULARY_FILE, pieces.join('\n'));

  for (const name of MODEL_NAMES) {
    const parts = { base, adapter: readWeights(await readAdapter(name)), tableMean: mean };
    const writeGraph = async (dense: Dense) => {
      const graph = writeModernBert(name, parts, dense);
      await write(weightsFile(name), graph.moveWeightsTo(WEIGHTS_NAME));
      await write(graphFile(name), graph.toBytes());
    };
    await writeGraph(observedDense);
    await writeGraph(integerDense(await observe(name, root)));
  }
}

/** The folder of packed models: the one that came with the sources, or else fetched and packed on first use. */
export async function packedModels(): Promise<string> {
  const pins = [
    PACKING_VERSION,
    BASE.revision.slice(0, 7),
    ...(await Promise.all(MODEL_NAMES.map(adapterHash))),
  ].join('-');
  const enclosed = fileURLToPath(new URL(`../../${ENCLOSED_MODELS}/${pins}`, import.meta.url));
  return existsSync(enclosed) ? enclosed : makeOnce(join(CACHE, 'models', pins), pack);
}
