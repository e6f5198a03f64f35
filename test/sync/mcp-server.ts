import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

export const CLIENT_NAME = 'test-client';

/** The packed server, installed as a user would, outside the checkout. */
export class InstalledServer {
  private readonly prefix = mkdtempSync(join(tmpdir(), 'claude-mem-mcp-'));
  private readonly clients: Client[] = [];
  readonly env = {
    PATH: `${join(this.prefix, 'bin')}:${process.env.PATH}`,
    XDG_CONFIG_HOME: join(this.prefix, 'config'),
  };

  constructor() {
    const out = resolve(process.env.CLAUDE_MEM_OUT ?? '.output');
    const packed = `claude-mem-mcp-${JSON.parse(readFileSync('package.json', 'utf8')).version}.tgz`;
    const options = ['--ignore-scripts', '--no-audit', '--prefer-offline', '--prefix', this.prefix];
    execFileSync('npm', ['install', '-g', ...options, join(out, packed)], { cwd: this.prefix });
  }

  /** Runs a shell command, and types each of `answers` on a line. */
  run(command: string, ...answers: string[]) {
    const input = answers.map((answer) => `${answer}\n`).join('');
    return spawnSync(command, { shell: true, input, encoding: 'utf8', cwd: this.prefix, env: this.env });
  }

  async connect({ command = 'claude-mem-mcp', args }: { command?: string; args: string[] }) {
    const client = new Client({ name: CLIENT_NAME, version: '1' });
    this.clients.push(client);
    await client.connect(
      new StdioClientTransport({ command, args, env: this.env, cwd: this.prefix, stderr: 'ignore' }),
    );
    return {
      tools: async () => (await client.listTools()).tools.map(({ name }) => name),
      async call(name: string, input = {}): Promise<string> {
        const { content, isError } = await client.callTool({ name, arguments: input });
        return `${isError ? 'Error: ' : ''}${content.map((part) => part.text).join()}`;
      },
      close: () => client.close(),
    };
  }

  async closeClients(): Promise<void> {
    await Promise.all(this.clients.splice(0).map((client) => client.close()));
  }

  remove(): void {
    rmSync(this.prefix, { recursive: true });
  }
}
