import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { LocalModels } from '../models/local';
import { MODELS_FOLDER } from '../models/messages';
import { Schedule } from '../sync/schedule';
import { homeOf, readConfig } from './config';
import { describeError } from './faults';
import { LocalDevice } from './local-device';
import { folderSource } from './model-files';
import { createServer, type ServerOptions } from './server';
import { setUp } from './set-up';

const USAGE = `Usage:
  claude-mem-mcp setup --account ID (--folder PATH | --url URL --user NAME)
  claude-mem-mcp serve --account ID [--project ID] [--allow-remember]

The extension's Sync page has both commands, filled in. setup asks for the passphrase.`;

const OPTIONS = {
  account: { type: 'string' },
  folder: { type: 'string' },
  url: { type: 'string' },
  user: { type: 'string' },
  project: { type: 'string' },
  'allow-remember': { type: 'boolean', default: false },
  help: { type: 'boolean' },
} as const;

/**
 * The first round hashes every memory, so a first answer goes ahead of it. Each call checks the place anyway, and a
 * user may run many servers against a provider's limit on requests.
 */
const PACE = { firstInMs: 3000, pollMs: 300_000 };
/** A last round gets this long. What it doesn't send stays in the outbox. */
const CLOSING_MS = 1500;

const models = new LocalModels(folderSource(fileURLToPath(new URL(MODELS_FOLDER, import.meta.url))));
const warn = (error: unknown) => console.error(describeError(error));

async function serve(account: string, options: ServerOptions): Promise<void> {
  const home = homeOf(account);
  const config = await readConfig(home);
  if (!config) throw new Error(`This account is not set up here.\n\n${USAGE}`);
  models.load('embedder').catch(warn);
  const opening = LocalDevice.open(home, config, models);
  serveStdio(() => createServer(opening, options), { onerror: warn });
  const ended = new Promise((resolve) => process.stdin.once('close', resolve));

  const device = await opening;
  const round = () => device.sync().catch(warn);
  const schedule = new Schedule(
    device.store,
    () => round().then(() => void device.embed().catch(warn)),
    PACE,
  );
  await ended;
  schedule.stop();
  setTimeout(() => process.exit(), CLOSING_MS).unref();
  await round();
  process.exit();
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const { account, project: projectId, 'allow-remember': allowsRemember, help } = values;
  const command = positionals.join(' ');
  if (help) return console.log(USAGE);
  if (account && command === 'setup') return setUp({ ...values, account }, models);
  if (account && command === 'serve') return serve(account, { projectId, allowsRemember });
  throw new Error(USAGE);
}

main().catch((error) => {
  warn(error);
  process.exit(1);
});
