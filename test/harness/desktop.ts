import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';

async function start(program: string, args: string[]): Promise<[ChildProcess, string]> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const said = await new Promise<string>((resolve, reject) => {
    child.stdout.once('data', (data) => resolve(String(data).trim()));
    child.once('error', () => reject(new Error(`No ${program} found. Install xvfb, openbox and xdotool.`)));
    child.once('exit', (code) => reject(new Error(`${program} ended with status ${code}.`)));
  });
  return [child, said];
}

const xdotool = (...args: string[]) => execFileSync('xdotool', args, { encoding: 'utf8' });

/**
 * An X display of this process's own, on which its browsers open from now on. Keys go through the X server, so they
 * reach the browser's own shortcuts and dialogs, and never the user's desktop.
 */
export async function openDesktop() {
  const [server, number] = await start('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x900x24']);
  process.once('exit', () => server.kill());
  process.env.DISPLAY = `:${number}`;
  delete process.env.WAYLAND_DISPLAY;
  delete process.env.XDG_SESSION_TYPE;
  // Without a window manager, no window gets the focus. It ends with the display.
  await start('openbox', ['--startup', 'echo ready']);
  return {
    press: (...keys: string[]) => void xdotool('key', '--delay', '100', ...keys),
    type: (text: string) => void xdotool('type', text),
    async close() {
      server.kill();
      await once(server, 'exit');
    },
  };
}
