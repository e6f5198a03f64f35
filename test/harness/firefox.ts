import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser';
import type { EngineApi } from '../../src/protocol/api';
import type { StandIn } from '../stand-in/server';
import { callEngine } from './engine-client';

export interface Firefox {
  browser: Browser;
  /** Any method of the engine, as the extension's own pages call it. */
  api: EngineApi;
}

/** Firefox with the extension in `folder` and a fresh profile. Every host name leads to the stand-in. */
export async function launchFirefox(site: StandIn, folder: string, prefs: object = {}): Promise<Firefox> {
  const manifest = JSON.parse(await readFile(join(folder, 'manifest.json'), 'utf8'));
  const uuid = crypto.randomUUID();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await findFirefox(),
    acceptInsecureCerts: true,
    // Without it, a test can't open the extension's own pages.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'network.dns.forceResolve': '127.0.0.1',
      'network.socket.forcePort': `443=${site.port};80=${site.port}`,
      'network.proxy.type': 0,
      'extensions.webextensions.uuids': JSON.stringify({
        [manifest.browser_specific_settings.gecko.id]: uuid,
      }),
      ...prefs,
    },
  });
  try {
    await browser.installExtension(folder);
    const own = await browser.newPage();
    // Firefox reports no navigation to an extension's page, so wait for what is in it.
    own.goto(`moz-extension://${uuid}/welcome.html`).catch(() => {});
    while (!(await own.evaluate('Boolean(globalThis.chrome?.runtime)').catch(() => false))) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    const api = new Proxy({} as EngineApi, {
      get: (_, method: string) => (argument: unknown) => callEngine(own, method, argument),
    });
    return { browser, api };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
