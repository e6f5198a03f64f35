import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { newId } from '../sync/names';

const DRAFT = '.draft';
/** No write takes this long, so an older draft is of a process that was killed. */
const ABANDONED_MS = 60_000;

export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Whole or not at all, and for this user's eyes only. */
export async function writePrivate(path: string, data: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${newId()}${DRAFT}`;
  await writeFile(draft, data, { mode: 0o600, flush: true });
  await rename(draft, path);
}

/** A draft may hold words that have been deleted since. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder, { recursive: true })) {
    const file = name.endsWith(DRAFT) && (await stat(join(folder, name)).catch(unlessMissing));
    if (file && Date.now() - file.mtimeMs > ABANDONED_MS) await rm(join(folder, name), { force: true });
  }
}
