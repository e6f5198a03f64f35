import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type SyncCause, SyncError } from '../sync/fault';
import type { Place } from '../sync/place';
import { unlessMissing } from './files';

const CAUSES: Record<string, SyncCause> = {
  ENOENT: 'no-place',
  ENOTDIR: 'no-place',
  EROFS: 'read-only',
  ENOSPC: 'full',
  EDQUOT: 'full',
};

function fail(error: NodeJS.ErrnoException): never {
  throw new SyncError(CAUSES[error.code ?? ''] ?? 'refused', error.message);
}

export function diskPlace(folder: string): Place {
  async function list() {
    const found = (await readdir(folder)).map(async (name) => {
      const file = await stat(join(folder, name)).catch(unlessMissing);
      return file?.isFile() ? [{ name, size: file.size }] : [];
    });
    return (await Promise.all(found)).flat();
  }
  return {
    list: () => list().catch(fail),
    read: (name) =>
      readFile(join(folder, name))
        .catch(unlessMissing)
        .then((file) => file && new Uint8Array(file), fail),
    write: (name, bytes) => writeFile(join(folder, name), bytes).catch(fail),
    remove: (name) => rm(join(folder, name), { force: true }).catch(fail),
  };
}
