import { del, get, set } from 'idb-keyval';

// A picked folder's handle goes from a page to the engine through IndexedDB, since a port carries only JSON.

export interface PickedFolder extends FileSystemDirectoryHandle {
  requestPermission(options: { mode: 'readwrite' }): Promise<PermissionState>;
}

export async function keepFolder(folder: PickedFolder): Promise<string> {
  const folderId = crypto.randomUUID();
  await set(folderId, folder);
  return folderId;
}

export const keptFolder = (folderId: string): Promise<PickedFolder | undefined> => get(folderId);

export const dropFolder = (folderId: string): Promise<void> => del(folderId);
