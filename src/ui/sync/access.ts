import { browser } from 'wxt/browser';
import { requestAccess } from '../../protocol/access';
import { keptFolder, type PickedFolder } from '../../protocol/folders';
import type { ShownPlace } from '../../protocol/sync';
import { sleep } from '../../util/sleep';

declare const showDirectoryPicker: (options: { mode: 'readwrite' }) => Promise<PickedFolder>;

/** Time for a closed engine's handles to go. */
const RELEASE_MS = 300;

export const CAN_PICK_FOLDER = 'showDirectoryPicker' in globalThis;

/** Undefined if the user cancels. */
export const pickFolder = (): Promise<PickedFolder | undefined> =>
  showDirectoryPicker({ mode: 'readwrite' }).catch((error) =>
    error.name === 'AbortError' ? undefined : Promise.reject(error),
  );

/** Call it in a click's handler. */
export async function allowAgain(place: ShownPlace): Promise<void> {
  if (place.kind === 'webdav') return void (await requestAccess(place.url));
  // Chromium offers "Allow on every visit" only once nothing holds the folder as it was first picked.
  await browser.offscreen.closeDocument();
  await sleep(RELEASE_MS);
  await (await keptFolder(place.folderId))?.requestPermission({ mode: 'readwrite' });
}
