import type { Dexie, Table } from 'dexie';
import { type Format, type Opened, openDatabase } from './open';

/** What belongs to no account: settings, consent, pauses, the list of accounts and the API key. */
export interface SettingsDb extends Dexie {
  /** Small values, each under the key of the module that owns it. */
  values: Table<unknown, string>;
}

const FORMATS: Format[] = [{ stores: { values: '' } }];

export function openSettingsDb(): Promise<Opened<SettingsDb>> {
  return openDatabase('settings', FORMATS);
}
