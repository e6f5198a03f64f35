import { findProgram, type Program, systemInstall } from './program';

// Google Chrome is absent: it ignores --load-extension.
const CHROMIUM: Program = {
  name: 'Chromium',
  setting: 'CLAUDE_MEM_BROWSER',
  commands: ['chromium', 'chromium-browser'],
  places: async () => [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    (await import('@playwright/test')).chromium.executablePath(),
  ],
  installers: [...systemInstall('chromium'), 'npx playwright install --no-shell chromium'],
};

const FIREFOX: Program = {
  name: 'Firefox',
  setting: 'CLAUDE_MEM_FIREFOX',
  commands: ['firefox-esr', 'firefox'],
  places: async () => [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
  installers: systemInstall('firefox-esr'),
};

/** The path of a Chromium that loads unpacked extensions: the setting, then PATH, then an install. */
export const findBrowser = (): Promise<string> => findProgram(CHROMIUM);

export const findFirefox = (): Promise<string> => findProgram(FIREFOX);
