import { env } from '@huggingface/transformers';
import type { ModelName } from './catalog';
import { LocalModels } from './local';
import { MODELS_FOLDER, RUNTIME_FOLDER, type WorkerReply, type WorkerRequest } from './messages';
import { release } from './release';

env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.useWasmCache = false;

const read = async (path: string) => (await fetch(path)).arrayBuffer();
const models = new LocalModels({ root: `/${MODELS_FOLDER}`, read, threads: 1 });

/** The runtime starts with its first model. If it fetched its own code, 25 MB of buffers would linger. */
async function startWith(model: ModelName): Promise<void> {
  const runtime = `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded`;
  const wasmBinary = await read(`${runtime}.wasm`);
  Object.assign(env.backends.onnx.wasm ?? {}, {
    // The host runs two workers. Threads within one gain less, and stall whenever the page is busy.
    numThreads: 1,
    wasmPaths: { mjs: `${runtime}.mjs` },
    wasmBinary,
  });
  await models.load(model);
  release(wasmBinary);
}

let started: Promise<void> | undefined;

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  try {
    started ??= startWith(request.model);
    await started;
    const results = await (request.model === 'reranker'
      ? models.rerank(request.query, request.texts)
      : models.embed(request.model, request.texts));
    return { kind: 'done', results };
  } catch (error) {
    return { kind: 'error', message: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => self.postMessage(await answer(data));
