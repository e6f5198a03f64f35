import { type SyncCause, SyncError } from '../fault';
import type { Place, PlacedFile } from '../place';

const CAUSES: Record<string, SyncCause> = {
  NotAllowedError: 'no-access',
  SecurityError: 'no-access',
  NotFoundError: 'no-place',
  NoModificationAllowedError: 'read-only',
  QuotaExceededError: 'full',
};

function toSyncError({ name, message }: DOMException): SyncError {
  const cause = CAUSES[name];
  return cause ? new SyncError(cause) : new SyncError('refused', message);
}

function fail(error: DOMException): never {
  throw error instanceof SyncError ? error : toSyncError(error);
}

const unlessMissing = (error: DOMException): undefined =>
  error.name === 'NotFoundError' ? undefined : fail(error);

/** A folder that the user has picked in the browser. */
export function folderPlace(folder: () => Promise<FileSystemDirectoryHandle>): Place {
  async function list(): Promise<PlacedFile[]> {
    const files: PlacedFile[] = [];
    for await (const handle of (await folder()).values()) {
      const file = handle.kind === 'file' && (await handle.getFile().catch(unlessMissing));
      if (file) files.push({ name: file.name, size: file.size });
    }
    return files;
  }
  async function read(name: string) {
    const file = await (await (await folder()).getFileHandle(name)).getFile();
    return new Uint8Array(await file.arrayBuffer());
  }
  async function write(name: string, bytes: BufferSource): Promise<void> {
    const stream = await (await (await folder()).getFileHandle(name, { create: true })).createWritable();
    await stream.write(bytes);
    await stream.close();
  }
  return {
    list: () => list().catch(fail),
    read: (name) => read(name).catch(unlessMissing),
    write: (name, bytes) => write(name, bytes).catch(fail),
    remove: async (name) => (await folder()).removeEntry(name).catch(unlessMissing),
  };
}
