import type { SeenChat } from '../../chat/passage';
import type { Pause, Settings } from '../../chat/settings';
import type { TurnRecord } from '../../chat/turn';
import type { Example, Memory, Tombstone } from '../../memory/record';
import type { Version } from '../../merge/entry';
import type { ImportBatch } from '../batch';

export const BACKUP_FORMAT = 'claude-mem-backup';

/** The newest version that we read. It is the format number of the store that the backup was taken from. */
export const BACKUP_VERSION = 3;

/** An account's records. Vectors and indexes are caches, and are rebuilt. */
export interface Contents {
  memories: Memory[];
  tombstones: Tombstone[];
  turns: TurnRecord[];
  examples: Example[];
  versions: Version[];
  imports: ListedImport[];
}

/** An import, with the keys of what it found stored already, which undoing another import must leave. */
export type ListedImport = ImportBatch & { held?: string[] };

export const TABLES = [
  'memories',
  'tombstones',
  'turns',
  'examples',
  'versions',
  'imports',
] as const satisfies (keyof Contents)[];

/** Never consent, the keeping of chats, the API switch or the key: a file must not turn on what stores or shares data. */
export interface BackupSettings {
  values: Omit<Settings, 'consented' | 'keepChats'>;
  /** When the user last changed one, or 0. */
  changedAt: number;
  pauses: Pause[];
  accountName?: string;
  /** By id. */
  projectNames?: Record<string, string>;
  /** The API's model and monthly cap, if the user has chosen them. */
  claude?: { model: string; cap: number };
}

export interface Backup extends Contents {
  format: typeof BACKUP_FORMAT;
  version: number;
  settings?: BackupSettings;
  /** Only if the user ticked them. */
  chats?: SeenChat[];
}

/** A backup travels to the engine in pieces. */
export type BackupPart = Partial<Contents> & { settings?: BackupSettings };
