import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { findBrowser } from './browser';
import { hasDisplay } from './display';

const EXTENSION = resolve(process.env.CLAUDE_MEM_OUT ?? '.output', 'chrome-mv3');
/** It holds the memories and the sign-in, so it lies outside both the checkout and the cache. */
const PROFILE = process.env.CLAUDE_MEM_PROFILE ?? join(homedir(), '.claude-mem', 'profile');

const BY_HAND = `To use it in your own Chrome or Edge, open chrome://extensions, turn on "Developer mode",
choose "Load unpacked", and pick this folder:

  ${EXTENSION}
`;

async function openBrowser(): Promise<void> {
  if (!hasDisplay()) throw new Error('There is no display to open a browser on.');
  const program = await findBrowser();
  const flags = [
    `--user-data-dir=${PROFILE}`,
    `--load-extension=${EXTENSION}`,
    '--no-first-run',
    '--no-default-browser-check',
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  console.log(`\nOpening ${program}. Its profile, with your memories, is in ${PROFILE}.\n\n${BY_HAND}`);
  const [code] = await once(spawn(program, [...flags, 'https://claude.ai/'], { stdio: 'ignore' }), 'exit');
  if (code) throw new Error(`${program} stopped with the code ${code}.`);
}

try {
  await openBrowser();
} catch (error) {
  console.log(`\n${(error as Error).message}\n\nThe extension is built. ${BY_HAND}`);
}
