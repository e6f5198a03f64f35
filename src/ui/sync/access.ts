import { requestAccess } from '../../protocol/access';
import { keptFolder, type PickedFolder } from '../../protocol/folders';
import type { ShownPlace } from '../../protocol/sync';

declare const showDirectoryPicker: (options: { mode: 'readwrite' }) => Promise<PickedFolder>;

export const CAN_PICK_FOLDER = 'showDirectoryPicker' in globalThis;

/** Undefined if the user cancels. */
export const pickFolder = (): Promise<PickedFolder | undefined> =>
  showDirectoryPicker({ mode: 'readwrite' }).catch((error) =>
    error.name === 'AbortError' ? undefined : Promise.reject(error),
  );

/** Call it in a click's handler. */
export async function allowAgain(place: ShownPlace): Promise<void> {
  if (place.kind === 'webdav') await requestAccess(place.url);
  else await (await keptFolder(place.folderId))?.requestPermission({ mode: 'readwrite' });
}
