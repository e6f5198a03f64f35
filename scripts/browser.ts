import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

interface Browser {
  name: string;
  setting: string;
  commands: string[];
  /** Where it lies when it is not on PATH. */
  places(): Promise<string[]>;
  /** Shell commands that may install it, tried in order. */
  installers: string[];
}

const INSTALL_TIMEOUT_MS = 5 * 60_000;

/** System packages are installed only for root, as in a container: a script never asks for a password. */
const systemInstall = (name: string) =>
  process.getuid?.() === 0 && onPath('apt-get').some(existsSync)
    ? [`apt-get update -qq && apt-get install -qq -y --no-install-recommends ${name}`]
    : [];

// Google Chrome is absent: it ignores --load-extension.
const CHROMIUM: Browser = {
  name: 'Chromium',
  setting: 'CLAUDE_MEM_BROWSER',
  commands: ['chromium', 'chromium-browser'],
  places: async () => [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    (await import('@playwright/test')).chromium.executablePath(),
  ],
  installers: [...systemInstall('chromium'), 'npx playwright install --no-shell chromium'],
};

const FIREFOX: Browser = {
  name: 'Firefox',
  setting: 'CLAUDE_MEM_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  places: async () => [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
  installers: systemInstall('firefox-esr'),
};

function onPath(command: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

async function find(browser: Browser): Promise<string> {
  const chosen = process.env[browser.setting];
  if (chosen) {
    const path = [resolve(chosen), ...onPath(chosen)].find(existsSync);
    if (!path) throw new Error(`${browser.setting} is "${chosen}", and there is no such program.`);
    return path;
  }
  const locate = async () =>
    browser.commands.flatMap(onPath).find(existsSync) ?? (await browser.places()).find(existsSync);
  let path = await locate();
  for (const installer of browser.installers) {
    if (path) break;
    console.error(`No ${browser.name} found. Running: ${installer}`);
    spawnSync(installer, {
      shell: true,
      stdio: ['ignore', 2, 2],
      timeout: INSTALL_TIMEOUT_MS,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    path = await locate();
  }
  if (!path) throw new Error(`No ${browser.name} found. Install it, or set ${browser.setting} to its path.`);
  return path;
}

/** The path of a Chromium that loads unpacked extensions: the setting, then PATH, then an install. */
export const findBrowser = (): Promise<string> => find(CHROMIUM);

export const findFirefox = (): Promise<string> => find(FIREFOX);
