import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Device } from '../sync/format';
import type { Keyring } from '../sync/keys';
import type { Place } from '../sync/place';
import type { WebDavLogin } from '../sync/places/address';
import { diskPlace } from './disk-place';
import { unlessMissing, writePrivate } from './files';

export interface Config {
  place: ({ kind: 'webdav' } & WebDavLogin) | { kind: 'folder'; path: string };
  keyring: Keyring;
  device: Device;
}

const ACCOUNT_ID = /^[\w-]{1,64}$/;

/** Where all that is kept for one account lies. */
export function homeOf(accountId: string): string {
  if (!ACCOUNT_ID.test(accountId)) throw new Error(`"${accountId}" is not an account id.`);
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'claude-mem-mcp', accountId);
}

export async function readConfig(home: string): Promise<Config | undefined> {
  const text = await readFile(join(home, 'config.json'), 'utf8').catch(unlessMissing);
  return text === undefined ? undefined : JSON.parse(text);
}

export const writeConfig = (home: string, config: Config): Promise<void> =>
  writePrivate(join(home, 'config.json'), JSON.stringify(config));

export async function openPlace(place: Config['place']): Promise<Place> {
  return place.kind === 'folder'
    ? diskPlace(place.path)
    : (await import('../sync/places/webdav')).webDavPlace(place);
}
