import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE, makeOnce } from '../cache';
import type { Published, PublishedFile } from './published';

const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

/** The hub or the folder did not give the file. A file that arrives altered is a plain Error. */
export class ModelsUnavailable extends Error {}

async function obtain(model: Published, file: PublishedFile): Promise<Uint8Array> {
  const folder = process.env.CLAUDE_MEM_MODELS;
  const hub = (process.env.HF_ENDPOINT ?? 'https://huggingface.co').replace(/\/$/, '');
  const place = folder
    ? join(folder, model.repository, file)
    : `${hub}/${model.repository}/resolve/${model.revision}/${file}`;
  console.error(`Fetching ${place}`);
  try {
    if (folder) return await readFile(place);
    const response = await fetch(place, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new ModelsUnavailable(`Could not get ${place}: ${message}`);
  }
}

/** A publisher's file, checked against its pinned hash when it enters the cache. */
export async function readPublished(model: Published, file: PublishedFile): Promise<Buffer> {
  const pinned = model.sha256[file];
  const path = await makeOnce(join(CACHE, 'downloads', pinned), async (draft) => {
    const bytes = await obtain(model, file);
    const found = createHash('sha256').update(bytes).digest('hex');
    if (found !== pinned) {
      throw new Error(`${model.repository}/${file} has the SHA-256 ${found}, not the pinned ${pinned}.`);
    }
    await writeFile(draft, bytes);
  });
  return readFile(path);
}
