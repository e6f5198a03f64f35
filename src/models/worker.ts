import { env } from '@huggingface/transformers';
import { LocalModels } from './local';
import { MODELS_FOLDER, RUNTIME_FOLDER, type WorkerReply, type WorkerRequest } from './messages';

env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.useWasmCache = false;
Object.assign(env.backends.onnx.wasm ?? {}, {
  // The host runs two workers. Threads within one gain less, and stall whenever the page is busy.
  numThreads: 1,
  wasmPaths: {
    mjs: `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded.mjs`,
    wasm: `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded.wasm`,
  },
});

const models = new LocalModels({
  root: `/${MODELS_FOLDER}`,
  read: async (path) => (await fetch(path)).arrayBuffer(),
  threads: 1,
});

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  try {
    const results = await (request.model === 'reranker'
      ? models.rerank(request.query, request.texts)
      : models.embed(request.model, request.texts));
    return { kind: 'done', results };
  } catch (error) {
    return { kind: 'error', message: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => self.postMessage(await answer(data));
