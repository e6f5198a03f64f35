import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser';
import type { EngineApi } from '../../src/protocol/api';
import type { StandIn } from '../stand-in/server';
import { callEngine } from './engine-client';

export interface Firefox {
  browser: Browser;
  /** Any method of the engine, as the extension's own pages call it. */
  api: EngineApi;
  /** A page of the extension's origin that runs none of its code, for `browser.*` calls. */
  own: Page;
  /** Opens one of the extension's pages in a tab. */
  openPage(path: string): Promise<Page>;
}

interface LaunchOptions {
  prefs?: object;
  headless?: boolean;
}

/** Firefox with the extension in `folder` and a fresh profile. Every host name leads to the stand-in. */
export async function launchFirefox(
  site: StandIn,
  folder: string,
  { prefs, headless = true }: LaunchOptions = {},
): Promise<Firefox> {
  const manifest = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
  const uuid = crypto.randomUUID();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await findFirefox(),
    acceptInsecureCerts: true,
    headless,
    ...(!headless && { defaultViewport: null }),
    // Without it, a test can't open the extension's own pages.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'network.dns.forceResolve': '127.0.0.1',
      'network.socket.forcePort': `443=${site.port};80=${site.port}`,
      'network.proxy.type': 0,
      'extensions.webextensions.uuids': JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: uuid,
      }),
      // Under automation Firefox only pretends to move the focus, and real keys would miss a popup.
      'focusmanager.testmode': headless,
      ...prefs,
    },
  });

  async function openPage(path: string): Promise<Page> {
    const page = await browser.newPage();
    // Firefox reports no navigation to an extension's page, so wait for what is in it.
    page.goto(`moz-extension://${uuid}/${path}`).catch(() => {});
    while (!(await page.evaluate('Boolean(globalThis.chrome?.runtime)').catch(() => false))) await sleep(100);
    return page;
  }

  try {
    await browser.installExtension(folder);
    const own = await openPage('LICENSES.txt');
    const api = new Proxy({} as EngineApi, {
      get: (_, method: string) => (argument: unknown) => callEngine(own, method, argument),
    });
    return { browser, api, own, openPage };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
