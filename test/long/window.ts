// The toolbar popup by its shortcut, and the browser's permission prompt, with real keys: npm run test:window -- [BROWSER]
import { setTimeout as sleep } from 'node:timers/promises';
import { expect as strictExpect } from '@playwright/test';
import type { EngineApi } from '../../src/protocol/api';
import { AnthropicStandIn, GOOD_KEY } from '../harness/anthropic';
import { openDesktop } from '../harness/desktop';
import { builtFolder, Extension } from '../harness/extension';
import { launchFirefox } from '../harness/firefox';
import { FACT } from '../harness/memories';
import type { Tab } from '../harness/tab';
import { StandIn } from '../stand-in/server';

const expect = strictExpect.configure({ timeout: 30_000 });
/** A prompt ignores keys at first, so that nobody grants by accident. */
const PROMPT_GUARD_MS = 2000;
const OTHER = 'I keep bees.';

type Page = Tab & { evaluate(script: string): Promise<unknown>; bringToFront(): Promise<void> };

interface Windowed {
  api: EngineApi;
  own: Page;
  newTab(): Promise<Page>;
  openPage(path: string): Promise<Page>;
  /** The keys that answer its permission prompt. */
  keys: Record<'deny' | 'allow', string[]>;
  close(): Promise<void>;
}

const BROWSERS: Record<string, (site: StandIn) => Promise<Windowed>> = {
  async chromium(site) {
    const extension = await Extension.launch(site, { headless: false });
    return {
      api: extension.api,
      own: await extension.ownPage(),
      newTab: () => extension.context.newPage(),
      openPage: (path) => extension.openPage(path),
      keys: { deny: ['Escape'], allow: ['Tab', 'space'] },
      close: () => extension.close(),
    };
  },
  async firefox(site) {
    const { browser, ...rest } = await launchFirefox(site, builtFolder('firefox-mv3'), { headless: false });
    return {
      ...rest,
      newTab: () => browser.newPage(),
      keys: { deny: ['alt+d'], allow: ['alt+a'] },
      close: () => browser.close(),
    };
  },
};

const READ_POPUPS = `chrome.extension.getViews({ type: 'popup' }).map(({ document, innerWidth, innerHeight }) => {
  const { right, bottom } = document.querySelector('.quick-add')?.getBoundingClientRect() ?? {};
  return {
    fits: right <= innerWidth && bottom <= innerHeight && innerHeight > 400,
    focus: document.hasFocus() && document.activeElement.type,
    text: document.body?.innerText,
    listed: [...document.querySelectorAll('li .words')].map((words) => words.textContent),
  };
})`;

async function checkPopup({ api, own, newTab }: Windowed, accountId: string): Promise<void> {
  for (const text of [FACT, OTHER]) await api.addMemory({ accountId, text });
  const tab = await newTab();
  await tab.goto(`https://claude.ai/chat/${site.seedChat(['Hello'])}`);
  await tab.waitForSelector('[data-stand-in=ready]');
  await tab.bringToFront();
  const popups = expect.poll(() => own.evaluate(READ_POPUPS));

  desktop.press('alt+shift+m');
  await popups.toEqual([
    { fits: true, focus: 'search', text: expect.stringContaining('This chat'), listed: [OTHER, FACT] },
  ]);
  desktop.type('bees');
  await popups.toMatchObject([{ listed: [OTHER] }]);
  desktop.press('Down', 'Delete');
  await expect.poll(() => api.newestMemories({ accountId, limit: 9 })).toMatchObject([{ text: FACT }]);
  desktop.press('ctrl+z');
  await popups.toMatchObject([{ listed: [OTHER] }]);
  desktop.press('Escape', 'Escape');
  await popups.toEqual([]);
}

async function checkPrompt({ api, openPage, keys }: Windowed, accountId: string): Promise<void> {
  const settings = await openPage('library.html#settings');
  const label = `[...document.querySelectorAll('label')].find((label) => label.textContent === 'Use it for this account')`;
  const isFlipped = () => settings.evaluate(`${label}.control.checked`);
  const isOn = async () => (await api.claudeStatus({ accountId })).isOn;
  await expect.poll(() => settings.evaluate(`Boolean(${label})`)).toBe(true);

  async function askAndAnswer(answer: 'deny' | 'allow'): Promise<void> {
    await settings.bringToFront();
    await settings.evaluate(`${label}.control.focus()`);
    desktop.press('space');
    await expect.poll(isFlipped).toBe(true);
    await sleep(PROMPT_GUARD_MS);
    expect([await isFlipped(), await isOn()]).toEqual([true, false]);
    desktop.press(...keys[answer]);
  }

  await askAndAnswer('deny');
  await expect.poll(() => settings.evaluate('document.body.innerText')).toContain('It stays off');
  expect(await isFlipped()).toBe(false);
  expect(await api.testClaudeKey({ key: GOOD_KEY })).toEqual({ fault: 'no-access' });

  await askAndAnswer('allow');
  await expect.poll(isOn).toBe(true);
  expect(await api.testClaudeKey({ key: GOOD_KEY })).toEqual({});
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS);
if (!names.every((name) => name in BROWSERS)) throw new Error('Name chromium, firefox or neither.');
const desktop = await openDesktop();
const site = await StandIn.start();
site.anthropic = new AnthropicStandIn().listener;
try {
  for (const name of names) {
    const browser = await BROWSERS[name](site);
    try {
      await browser.api.updateSettings({ consented: true });
      await checkPopup(browser, site.accountId as string);
      console.log(`ok  ${name}: the shortcut opens the popup, which works by keyboard`);
      await checkPrompt(browser, site.accountId as string);
      console.log(`ok  ${name}: the API is reached only once the browser's prompt is accepted`);
    } finally {
      await browser.close();
    }
  }
} finally {
  await site.close();
  await desktop.close();
}
