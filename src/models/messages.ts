import type { Space } from './models';

/** Where the build puts the worker and the runtime, and the packed models. */
export const RUNTIME_FOLDER = 'runtime';
export const MODELS_FOLDER = 'models';
export const WORKER_FILE = `${RUNTIME_FOLDER}/worker.js`;

/** A worker gets one request at a time, so a reply needs no id. */
export type WorkerRequest =
  { model: Space; texts: readonly string[] } | { model: 'reranker'; query: string; texts: readonly string[] };

export type WorkerReply =
  { kind: 'done'; results: Float32Array[] | number[] } | { kind: 'error'; message: string };
