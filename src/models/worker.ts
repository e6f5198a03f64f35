import { env } from '@huggingface/transformers';
import { LocalModels } from './local';
import { MODELS_FOLDER, RUNTIME_FOLDER, type WorkerReply, type WorkerRequest } from './messages';
import { release } from './release';

const AFTER_COLD_START_MS = 1200;

env.allowLocalModels = true;
env.allowRemoteModels = false;
env.useBrowserCache = false;
env.useWasmCache = false;

const read = async (path: string) => (await fetch(path)).arrayBuffer();

/** If the runtime fetched its own code, 25 MB of buffers would linger. */
async function prepareRuntime(): Promise<ArrayBuffer> {
  const runtime = `${location.origin}/${RUNTIME_FOLDER}/ort-wasm-simd-threaded`;
  const wasmBinary = await read(`${runtime}.wasm`);
  Object.assign(env.backends.onnx.wasm ?? {}, {
    // The host runs two workers. Threads within one gain less, and stall whenever the page is busy.
    numThreads: 1,
    wasmPaths: { mjs: `${runtime}.mjs` },
    wasmBinary,
  });
  return wasmBinary;
}

const runtimeCode = prepareRuntime();
const models = new LocalModels({
  root: `/${MODELS_FOLDER}`,
  // The first model is read alongside the runtime's code, and can't start before it.
  read: async (path) => (await Promise.all([read(path), runtimeCode]))[0],
  threads: 1,
});

function run(request: WorkerRequest): Promise<unknown[]> {
  if (request.model === 'embedder') return models.embed(request.role, request.texts);
  return 'turns' in request ? models.tag(request.turns) : models.relate(request.pairs);
}

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  try {
    const results = await run(request);
    release(await runtimeCode);
    return { kind: 'done', results };
  } catch (error) {
    return { kind: 'error', message: String(error) };
  }
}

/** Only a draft can't wait for a shard. A fault here shows when a text needs the same file. */
function preloadLater({ data: { model } }: MessageEvent<WorkerRequest>): void {
  const preload = async () => (await models.load(model)).table.preload();
  if (model === 'embedder') setTimeout(() => preload().catch(() => {}), AFTER_COLD_START_MS);
}

self.addEventListener('message', preloadLater, { once: true });
self.onmessage = async ({ data }: MessageEvent<WorkerRequest>) => self.postMessage(await answer(data));
