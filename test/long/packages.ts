// Runs the main loop from each store package, unpacked outside the checkout: npm run test:firefox
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect as strictExpect } from '@playwright/test';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import type { EngineApi } from '../../src/protocol/api';
import { builtFolder, Extension } from '../harness/extension';
import { launchFirefox } from '../harness/firefox';
import { LOOPS } from '../harness/loops';
import { expectSentWith, FACT, QUESTION, UNRELATED } from '../harness/memories';
import { StandIn } from '../stand-in/server';

const expect = strictExpect.configure({ timeout: 60_000 });
const COMPOSER = '.view [data-stand-in=composer]';
/** A person's look at the preview. Firefox offers no way to ask a tab whether it has one yet. */
const GLANCE_MS = 2000;
const FIREFOX_IDLE_MS = 8000;

/** What Playwright's pages and Puppeteer's have in common. */
interface Tab {
  goto(url: string): Promise<unknown>;
  waitForSelector(selector: string): Promise<unknown>;
  focus(selector: string): Promise<void>;
  keyboard: { type(text: string): Promise<void>; press(key: 'Enter'): Promise<void> };
}

async function unpack(browser: string, into: string): Promise<string> {
  const store = builtFolder('store');
  const name = (await readdir(store)).find((file) => file.endsWith(`-${browser}.zip`));
  if (!name) throw new Error(`There is no ${browser} package in ${store}.`);
  const folder = join(into, browser);
  for (const entry of await new ZipReader(
    new Uint8ArrayReader(await readFile(join(store, name))),
  ).getEntries()) {
    if (entry.directory) continue;
    const path = join(folder, entry.filename);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await entry.getData(new Uint8ArrayWriter()));
  }
  return folder;
}

async function sendInNewChat(site: StandIn, tab: Tab, text: string, idleMs = 0) {
  const count = site.received.length;
  await tab.goto('https://claude.ai/new');
  await tab.waitForSelector('[data-stand-in=ready]');
  await sleep(idleMs);
  await tab.focus(COMPOSER);
  await tab.keyboard.type(text);
  await sleep(GLANCE_MS);
  await tab.keyboard.press('Enter');
  await tab.waitForSelector('[data-stand-in=retry]');
  expect(site.received).toHaveLength(count + 1);
  return site.received[count].prompt;
}

async function runLoops(name: string, site: StandIn, api: EngineApi, tab: Tab): Promise<void> {
  await api.updateSettings({ consented: true });
  for (const [index, { generation, locale, told, kept, asked }] of LOOPS.entries()) {
    site.reset();
    site.set({ generation, locale, editorProperty: index % 2 === 0 });
    const accountId = site.accountId as string;
    expect(await sendInNewChat(site, tab, told)).toBe(told);
    await expect.poll(() => api.newestMemories({ accountId, limit: 9 })).toHaveLength(1);
    await expect.poll(async () => (await api.overview()).models).toBe('ready');
    expectSentWith(await sendInNewChat(site, tab, asked), kept, asked);
    console.log(`ok  ${name}: ${generation}, ${locale}`);
  }
  expect(await sendInNewChat(site, tab, UNRELATED)).toBe(UNRELATED);
}

async function checkChrome(site: StandIn, folder: string): Promise<void> {
  const extension = await Extension.launch(site, { folder });
  try {
    await runLoops('Chromium', site, extension.api, await extension.context.newPage());
    expect(await extension.foreignRequests()).toEqual([]);
  } finally {
    await extension.close();
  }
}

async function checkFirefox(site: StandIn, folder: string): Promise<void> {
  const { browser, api } = await launchFirefox(site, folder, {
    'extensions.background.idle.timeout': FIREFOX_IDLE_MS,
  });
  try {
    const tab = await browser.newPage();
    await runLoops('Firefox', site, api, tab);
    await api.addMemory({ accountId: site.accountId as string, text: FACT });
    site.set({ editorProperty: false, acceptsDomWrites: false });
    expectSentWith(await sendInNewChat(site, tab, QUESTION), FACT, QUESTION);
    console.log('ok  Firefox: by editing commands');

    site.set({ editorProperty: true, acceptsDomWrites: true });
    expectSentWith(await sendInNewChat(site, tab, QUESTION, FIREFOX_IDLE_MS * 2), FACT, QUESTION);
    console.log('ok  Firefox: after the engine has been idle');
  } finally {
    await browser.close();
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'claude-mem-packages-'));
const site = await StandIn.start();
try {
  await checkFirefox(site, await unpack('firefox', scratch));
  await checkChrome(site, await unpack('chrome', scratch));
} finally {
  await site.close();
  await rm(scratch, { recursive: true, force: true });
}
