import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import type { ModelSource } from '../models/encoder';

/** Packed models on disk, run on `CLAUDE_MEM_THREADS` threads. */
export const folderSource = (root: string): ModelSource => ({
  root,
  read: async (path) => new Uint8Array(await readFile(path)).buffer,
  threads: Number(process.env.CLAUDE_MEM_THREADS ?? availableParallelism()),
});
