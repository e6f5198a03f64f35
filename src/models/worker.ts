import { env } from '@huggingface/transformers';
import { LocalModels } from './local';
import { MODELS_FOLDER, RUNTIME_FOLDER, type WorkerReply, type WorkerRequest } from './messages';

/** Set by the build: false when it could not get the models. */
declare const MODELS_BUNDLED: boolean;

/** More threads gain little on texts this short, and each costs memory. */
const MAX_THREADS = 4;

env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.useWasmCache = false;
Object.assign(env.backends.onnx.wasm ?? {}, {
  numThreads: crossOriginIsolated ? Math.min(MAX_THREADS, navigator.hardwareConcurrency) : 1,
  // Given only the .wasm, a second thread hangs with no error.
  wasmPaths: {
    mjs: `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded.mjs`,
    wasm: `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded.wasm`,
  },
});

const models = new LocalModels({
  root: `/${MODELS_FOLDER}`,
  read: async (path) => (await fetch(path)).arrayBuffer(),
});

async function perform(request: WorkerRequest): Promise<Float32Array[] | number[]> {
  switch (request.kind) {
    case 'load':
      await Promise.all(request.names.map((name) => models.load(name)));
      return [];
    case 'embed':
      return models.embed(request.space, request.texts);
    case 'rerank':
      return models.rerank(request.query, request.texts);
  }
}

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  if (!MODELS_BUNDLED) return { kind: 'missing' };
  try {
    return { kind: 'done', results: await perform(request) };
  } catch (error) {
    return { kind: 'error', message: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => self.postMessage(await answer(data));
