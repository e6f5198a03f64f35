import type { SyncFault } from '../sync/fault';
import type { SyncedDevice } from '../sync/format';
import type { WebDavLogin } from '../sync/places/address';
import type { InAccount } from './library';

/** A folder's handle can't go through a port, and waits under `folderId`: see `folders.ts`. */
export type PlaceChoice =
  ({ kind: 'webdav' } & WebDavLogin) | { kind: 'folder'; name: string; folderId: string };

export type ShownPlace =
  Exclude<PlaceChoice, { kind: 'webdav' }> | { kind: 'webdav'; url: string; user: string };

export interface SyncStatus {
  place: ShownPlace;
  deviceId: string;
  deviceName: string;
  devices: SyncedDevice[];
  /** When a round last went through, since the engine started. */
  syncedAt?: number;
  fault?: SyncFault;
}

type Outcome = Promise<{ fault?: SyncFault }>;

/** Only the extension's own pages reach these. No password or key ever leaves the engine. */
export interface SyncApi {
  /** Null while sync is off. */
  syncStatus(request: InAccount): Promise<SyncStatus | null>;
  /** Opens the place and writes to it. Only if both work does it take the place of what was set before. */
  turnOnSync(request: InAccount & { place: PlaceChoice; passphrase: string; deviceName: string }): Outcome;
  /** Leaves the store and the place as they are. */
  turnOffSync(request: InAccount): Promise<void>;
  syncNow(request: InAccount): Outcome;
  removeDevice(request: InAccount & { deviceId: string }): Outcome;
}
