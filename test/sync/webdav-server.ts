import { type ChildProcess, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { CACHE } from '../../scripts/cache';
import { findProgram, type Program, systemInstall } from '../../scripts/program';

export const LOGIN = { user: 'ada', password: 'pässword 密码' };

const APACHE_MODULES = [
  'mpm_event',
  'dav',
  'dav_fs',
  'auth_basic',
  'authn_core',
  'authn_file',
  'authz_core',
  'authz_user',
];
const RCLONE_HOME = join(CACHE, 'rclone');

interface Setting {
  home: string;
  port: number;
  isReadOnly: boolean;
}

async function apacheArguments({ home, port, isReadOnly }: Setting): Promise<string[]> {
  const modules = process.env.CLAUDE_MEM_APACHE_MODULES ?? '/usr/lib/apache2/modules';
  const digest = createHash('sha1').update(LOGIN.password).digest('base64');
  await writeFile(join(home, 'users'), `${LOGIN.user}:{SHA}${digest}\n`);
  await writeFile(
    join(home, 'httpd.conf'),
    `${APACHE_MODULES.map((name) => `LoadModule ${name}_module ${modules}/mod_${name}.so`).join('\n')}
    ServerName 127.0.0.1
    Listen 127.0.0.1:${port}
    ${process.getuid?.() === 0 ? 'User #65534\nGroup #65534' : ''}
    PidFile httpd.pid
    ErrorLog errors.log
    CustomLog requests.log "%m %U"
    DavLockDB locks
    DocumentRoot files
    <Location />
      Dav On
      AuthType Basic
      AuthName memories
      AuthUserFile users
      AuthzSendForbiddenOnFailure On
      <RequireAll>
        Require valid-user
        ${isReadOnly ? 'Require method GET PROPFIND' : ''}
      </RequireAll>
    </Location>\n`,
  );
  return ['-d', home, '-f', 'httpd.conf', '-DFOREGROUND'];
}

const rcloneArguments = async ({ home, port, isReadOnly }: Setting) => [
  ...[
    'serve',
    'webdav',
    join(home, 'files'),
    '--config',
    join(home, 'rclone.conf'),
    '--addr',
    `127.0.0.1:${port}`,
  ],
  ...['--user', LOGIN.user, '--pass', LOGIN.password, '--dir-cache-time', '0s'],
  ...(isReadOnly ? ['--read-only'] : []),
];

export const SERVERS = {
  rclone: {
    argumentsFor: rcloneArguments,
    program: {
      name: 'rclone',
      setting: 'CLAUDE_MEM_RCLONE',
      commands: ['rclone'],
      places: async () => [join(RCLONE_HOME, 'bin', 'rclone')],
      installers: [
        ...systemInstall('rclone'),
        `micromamba create -y -p "${RCLONE_HOME}" -c conda-forge rclone`,
      ],
    },
  },
  Apache: {
    argumentsFor: apacheArguments,
    program: {
      name: 'Apache',
      setting: 'CLAUDE_MEM_APACHE',
      commands: ['apache2'],
      places: async () => ['/usr/sbin/apache2'],
      installers: systemInstall('apache2-bin'),
    },
  },
} satisfies Record<string, { program: Program; argumentsFor(setting: Setting): Promise<string[]> }>;

export type ServerName = keyof typeof SERVERS;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A real WebDAV server on loopback, over an empty folder of its own. */
export class WebDavServer {
  private process?: ChildProcess;

  private constructor(
    private readonly name: ServerName,
    private readonly home: string,
    private readonly port: number,
  ) {}

  static async create(name: ServerName): Promise<WebDavServer> {
    const home = await mkdtemp(join(tmpdir(), 'claude-mem-dav-'));
    await mkdir(join(home, 'files'));
    // Started by root, Apache serves as nobody.
    if (process.getuid?.() === 0)
      for (const folder of [home, join(home, 'files')]) await chmod(folder, 0o777);
    const server = new WebDavServer(name, home, await freePort());
    await server.start();
    return server;
  }

  /** A folder that doesn't exist at first, with a name that needs escaping. */
  get url(): string {
    return `http://127.0.0.1:${this.port}/my 记忆`;
  }

  get folder(): string {
    return join(this.home, 'files', 'my 记忆');
  }

  async start({ isReadOnly = false } = {}): Promise<void> {
    await this.stop();
    const { program, argumentsFor } = SERVERS[this.name];
    const words = await argumentsFor({ home: this.home, port: this.port, isReadOnly });
    // Apache signals its whole process group when it stops.
    this.process = spawn(await findProgram(program), words, { stdio: 'ignore', detached: true });
    const status = () => fetch(this.url).then((response) => response.status, String);
    await expect.poll(status, { message: `${this.name} starts`, intervals: [50] }).toBe(401);
  }

  async stop(): Promise<void> {
    if (this.process?.exitCode === null && this.process.kill()) await once(this.process, 'exit');
    this.process = undefined;
  }

  async files(): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
    const names = await readdir(this.folder);
    const read = async (name: string) =>
      [name, new Uint8Array(await readFile(join(this.folder, name)))] as const;
    return new Map(await Promise.all(names.map(read)));
  }

  /** Apache alone keeps this log. */
  async requests(): Promise<string[]> {
    return (await readFile(join(this.home, 'requests.log'), 'utf8')).trim().split('\n');
  }

  async close(): Promise<void> {
    await this.stop();
    await rm(this.home, { recursive: true });
  }
}
