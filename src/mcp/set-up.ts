import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Models } from '../models/models';
import { SyncError } from '../sync/fault';
import { unlock } from '../sync/keys';
import { newId } from '../sync/names';
import { testWriting } from '../sync/place';
import { readAddress } from '../sync/places/address';
import { type Config, homeOf, openPlace, readConfig, writeConfig } from './config';
import { LocalDevice } from './local-device';

interface SetUpOptions {
  account: string;
  folder?: string;
  url?: string;
  user?: string;
}

/** A line for each question, from the terminal without echo, or from a pipe. */
async function askSecrets(...questions: string[]): Promise<string[]> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const answers: string[] = [];
  for (const question of questions) {
    process.stderr.write(`${question}: `);
    const { done, value } = await lines.next();
    process.stderr.write('\n');
    if (done) throw new Error(`${question}: no answer was given.`);
    answers.push(value);
  }
  reader.close();
  return answers;
}

async function askForPlace({ folder, url, user = '' }: SetUpOptions): Promise<[Config['place'], string]> {
  if (folder && !url) {
    const [passphrase = ''] = await askSecrets('Sync passphrase');
    return [{ kind: 'folder', path: resolve(folder) }, passphrase];
  }
  if (folder || !url) throw new Error('Give either --folder or --url.');
  readAddress(url);
  const [password = '', passphrase = ''] = await askSecrets('WebDAV password', 'Sync passphrase');
  return [{ kind: 'webdav', url, user, password }, passphrase];
}

/** Joins a place that the extension has begun, and prepares all that a quick first answer needs. */
export async function setUp(options: SetUpOptions, models: Models): Promise<void> {
  const home = homeOf(options.account);
  const [choice, passphrase] = await askForPlace(options);
  const place = await openPlace(choice);
  const keyring = await unlock(place, passphrase);
  if (!keyring) throw new Error('That place holds no memories. Turn on sync in the extension first.');
  if (keyring.accountId !== options.account) throw new SyncError('other-account');
  await testWriting(place);

  const id = (await readConfig(home))?.device.id ?? newId();
  const config = { place: choice, keyring, device: { id, name: `MCP on ${hostname()}` } };
  await writeConfig(home, config);
  const device = await LocalDevice.open(home, config, models);
  await device.sync();
  await device.embed((done, all) =>
    process.stderr.write(`\rIndexing: ${done} of ${all}${done === all ? '\n' : ''}`),
  );
  await device.save();
  console.error(
    `Ready, with ${device.store.index.size} memories. The key and a copy of them are in ${home}.`,
  );
  const server = {
    command: process.execPath,
    args: [process.argv[1], 'serve', '--account', options.account],
  };
  console.log(JSON.stringify({ mcpServers: { 'claude-mem': server } }, null, 2));
}
