import { hasAccess } from '../../protocol/access';
import { dropFolder, keptFolder } from '../../protocol/folders';
import type { PlaceChoice } from '../../protocol/sync';
import { SyncError } from '../../sync/fault';
import type { Device } from '../../sync/format';
import type { Keyring } from '../../sync/keys';
import { newId } from '../../sync/names';
import type { Place } from '../../sync/place';
import { readAddress } from '../../sync/places/address';
import { folderPlace } from '../../sync/places/folder';
import type { Account } from '../account';

/** An account's tie to its place. No backup holds it. */
export interface Link {
  place: PlaceChoice;
  keyring: Keyring;
  device: Device;
}

const LINK = 'sync';
const DEVICE_ID = 'syncDevice';

export const linkOf = async ({ fault, values }: Account): Promise<Link | undefined> =>
  fault ? undefined : values.get<Link>(LINK);

/** It outlasts the link, so that a device that comes back looks after its old files. */
export const deviceIdOf = async ({ values }: Account): Promise<string> =>
  (await values.get<string>(DEVICE_ID)) ?? newId();

/** With a link goes all that is known of the place's files, so that the next one reads them all. */
export async function setLink(account: Account, link: Link | undefined): Promise<void> {
  const { values, packs } = account;
  const old = (await linkOf(account))?.place;
  await account.write(async () => {
    await packs.clear();
    await (link ? values.set(LINK, link) : values.delete(LINK));
    if (link) await values.set(DEVICE_ID, link.device.id);
  });
  if (old?.kind === 'folder') await dropFolder(old.folderId);
}

export async function openPlace(choice: PlaceChoice): Promise<Place> {
  if (choice.kind === 'folder') {
    const { folderId } = choice;
    return folderPlace(async () => (await keptFolder(folderId)) ?? Promise.reject(new SyncError('no-place')));
  }
  const { origin } = readAddress(choice.url);
  const place = (await import('../../sync/places/webdav')).webDavPlace(choice);
  // Whatever is done with a place begins by listing it.
  return {
    ...place,
    list: async () => ((await hasAccess(origin)) ? place.list() : Promise.reject(new SyncError('no-access'))),
  };
}
