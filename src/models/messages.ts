import type { ModelName } from './catalog';
import type { Space } from './models';

/** Where the build puts the worker and the runtime, and the packed models. */
export const RUNTIME_FOLDER = 'runtime';
export const MODELS_FOLDER = 'models';
export const WORKER_FILE = `${RUNTIME_FOLDER}/worker.js`;

/** The host sends one request at a time, so a reply needs no id. */
export type WorkerRequest =
  | { kind: 'load'; names: readonly ModelName[] }
  | { kind: 'embed'; space: Space; texts: readonly string[] }
  | { kind: 'rerank'; query: string; texts: readonly string[] };

export type WorkerReply =
  | { kind: 'done'; results: Float32Array[] | number[] }
  | { kind: 'missing' }
  | { kind: 'error'; message: string };
