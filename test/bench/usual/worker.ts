// The usual local design: one transformers.js pipeline on one thread, every row read or held, and cosine.
import { env, pipeline } from '@huggingface/transformers';
import { bestSlots } from '../../../src/recall/best';
import { dot } from '../../../src/util/dot';
import { openRows, type Row } from './store';

const BATCH_SIZE = 16;

Object.assign(env, {
  allowLocalModels: true,
  allowRemoteModels: false,
  useBrowserCache: false,
  useWasmCache: false,
});
Object.assign(env.backends.onnx.wasm, { numThreads: 1, wasmPaths: `${location.origin}/runtime/` });
const loading = pipeline('feature-extraction', 'usual', { dtype: 'q8' });

async function embed(texts: string[]): Promise<Float32Array[]> {
  const vectors = await (await loading)(texts, { pooling: 'mean', normalize: true });
  return [...vectors].map(({ data }) => data.slice());
}

const held = new Map<string, Promise<Row[]>>();

/** Held rows are read once. No measure adds to a store whose rows are held. */
function rowsOf(accountId: string, inMemory: boolean): Promise<Row[]> {
  const rows = held.get(accountId) ?? openRows(accountId).toArray();
  if (inMemory) held.set(accountId, rows);
  return rows;
}

async function recall(accountId: string, draft: string, inMemory: boolean): Promise<string[]> {
  const [rows, [probe]] = await Promise.all([rowsOf(accountId, inMemory), embed([draft])]);
  const cosines = new Float32Array(rows.length);
  for (let row = 0; row < rows.length; row++) cosines[row] = dot(rows[row].vector, probe);
  return bestSlots(cosines, 3, () => true).map((row) => rows[row].text);
}

/** Batches are sorted by length, so that little time goes on padding. */
async function add(accountId: string, texts: string[]): Promise<void> {
  const rows = openRows(accountId);
  const sorted = texts.toSorted((a, b) => a.length - b.length);
  for (let start = 0; start < sorted.length; start += BATCH_SIZE) {
    const batch = sorted.slice(start, start + BATCH_SIZE);
    const vectors = await embed(batch);
    await rows.bulkAdd(batch.map((text, row) => ({ text, at: Date.now(), vector: vectors[row] })));
  }
}

self.onmessage = async ({ data: { accountId, draft, inMemory, texts }, ports: [port] }: MessageEvent) => {
  try {
    port.postMessage({ result: await (texts ? add(accountId, texts) : recall(accountId, draft, inMemory)) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
