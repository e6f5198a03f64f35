import type { EmbeddingRole, TurnInput } from './models';

/** Where the build puts the worker and the runtime, and the packed models. */
export const RUNTIME_FOLDER = 'runtime';
export const MODELS_FOLDER = 'models';
export const WORKER_FILE = `${RUNTIME_FOLDER}/worker.js`;

/** A worker gets one request at a time, so a reply needs no id. */
export type WorkerRequest =
  | { model: 'embedder'; role: EmbeddingRole; texts: readonly string[] }
  | { model: 'judge'; turns: readonly TurnInput[] }
  | { model: 'judge'; pairs: readonly (readonly [string, string])[] };

export type WorkerReply = { kind: 'done'; results: unknown[] } | { kind: 'error'; message: string };
