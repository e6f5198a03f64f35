import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { ResolvedPublicFile } from 'wxt';
import { MODELS_FOLDER, RUNTIME_FOLDER, WORKER_FILE } from '../../src/models/messages';
import { filesIn } from '../files';
import { ModelsUnavailable } from './hub';
import { packedModels } from './pack';

const WORKER_SOURCE = fileURLToPath(new URL('../../src/models/worker.ts', import.meta.url));
const RUNTIME_FILES = ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'];
/** transformers.js's defaults for fetching code and models. The worker replaces both. */
const REMOTE_DEFAULTS = /https:\/\/cdn\.jsdelivr\.net\/|(?<=remoteHost:")https:\/\/huggingface\.co\//g;

const resolveFrom = (file: string, name: string) => createRequire(file).resolve(name);

/** A worker script on transformers.js with the plain WASM runtime, which is half the size of its default. */
export async function bundleWorker(source: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [source],
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    alias: { 'onnxruntime-web/webgpu': 'onnxruntime-web/wasm' },
    conditions: ['onnxruntime-web-use-extern-wasm'],
  });
  return outputFiles.map(({ text }) => text.replace(REMOTE_DEFAULTS, '/')).join('');
}

/** The runtime's own files, from the version that transformers.js pins. */
export function runtimeFiles(): ResolvedPublicFile[] {
  const transformers = resolveFrom(WORKER_SOURCE, '@huggingface/transformers');
  return RUNTIME_FILES.map((name) => ({
    absoluteSrc: resolveFrom(transformers, `onnxruntime-web/${name}`),
    relativeDest: `${RUNTIME_FOLDER}/${name}`,
  }));
}

async function packedFiles(): Promise<ResolvedPublicFile[]> {
  const root = await packedModels();
  return filesIn(root).map((file) => ({
    absoluteSrc: join(root, file),
    relativeDest: join(MODELS_FOLDER, file),
  }));
}

/** What the extension needs to run the models. Nothing, with a warning, when they can't be had. */
export async function modelAssets(): Promise<ResolvedPublicFile[]> {
  try {
    const [models, worker] = await Promise.all([packedFiles(), bundleWorker(WORKER_SOURCE)]);
    return [...models, ...runtimeFiles(), { contents: worker, relativeDest: WORKER_FILE }];
  } catch (error) {
    if (!(error instanceof ModelsUnavailable)) throw error;
    console.warn(
      `\n${error.message}\nBuilding WITHOUT MODELS: this extension recalls by keywords alone.\n` +
        'Set HF_ENDPOINT to a mirror, or CLAUDE_MEM_MODELS to a folder, and build again (docs/development.md).\n',
    );
    return [];
  }
}
