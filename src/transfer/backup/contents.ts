import type { Pause, Settings } from '../../chat/settings';
import type { TurnRecord } from '../../chat/turn';
import type { Example, Memory, Tombstone } from '../../memory/record';

export const BACKUP_FORMAT = 'claude-mem-backup';

/** The newest version that we read. It is the format number of the store that the backup was taken from. */
export const BACKUP_VERSION = 2;

/** An account's records. Vectors and indexes are caches, and are rebuilt. */
export interface Contents {
  memories: Memory[];
  tombstones: Tombstone[];
  turns: TurnRecord[];
  examples: Example[];
}

export const TABLES = ['memories', 'tombstones', 'turns', 'examples'] as const satisfies (keyof Contents)[];

/** Never consent, the API switch or the key: a file must not be able to turn anything on that shares data. */
export interface BackupSettings {
  values: Omit<Settings, 'consented'>;
  /** When the user last changed one, or 0. */
  changedAt: number;
  pauses: Pause[];
  accountName?: string;
  /** By id. */
  projectNames?: Record<string, string>;
}

export interface Backup extends Contents {
  format: typeof BACKUP_FORMAT;
  version: number;
  settings?: BackupSettings;
}

/** A backup travels to the engine in pieces. */
export type BackupPart = Partial<Contents> & { settings?: BackupSettings };
