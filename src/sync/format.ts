/** The version of the files in a place. A new record field needs no new one: see docs/sync-format.md. */
export const SYNC_VERSION = 1;

/** Whoever holds the files can guess at leisure. */
export const MIN_PASSPHRASE_LENGTH = 12;

export const MAX_DEVICE_NAME_LENGTH = 60;

export interface Device {
  id: string;
  name: string;
}

export interface SyncedDevice extends Device {
  /** By its own clock. */
  syncedAt: number;
}
