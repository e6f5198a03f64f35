import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, type Locator } from '@playwright/test';
import { DEFAULT_SETTINGS } from '../../src/chat/settings';
import { StandIn } from '../stand-in/server';
import { ChatPage } from './chat-page';
import { Extension } from './extension';
import { revealUi } from './reveal';

export { expect } from '@playwright/test';

interface WorkerFixtures {
  /** `test.use({ language: 'zh-CN' })`, at the top of a file, runs it in a browser of that language. */
  language: string;
  server: StandIn;
  sharedExtension: Extension;
}

interface TestFixtures {
  /** `test.use({ consented: false })` starts with memory not yet turned on. */
  consented: boolean;
  /** The stand-in's server, reset and signed in to a new account. */
  site: StandIn;
  accountId: string;
  /** One browser serves all of a worker's tests. Each gets it with default settings, no pauses and no tabs. */
  extension: Extension;
  /** A blank tab: set the site's switches, then call `open`. */
  chat: ChatPage;
  /** Our UI in that tab. Without this fixture its shadow roots stay closed. */
  ui: Locator;
  /** An empty folder that lasts for this test. */
  scratch: string;
  /** Starts another browser for this test, on a new profile and so without consent. By default, with the last build. */
  launch(folder?: string): Promise<Extension>;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  language: ['en-US', { option: true, scope: 'worker' }],
  consented: [true, { option: true }],
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await StandIn.start();
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  sharedExtension: [
    async ({ server, language }, use) => {
      const extension = await Extension.launch(server, { language });
      await use(extension);
      await extension.close();
    },
    { scope: 'worker' },
  ],
  site: async ({ server }, use) => {
    server.reset();
    await use(server);
  },
  accountId: async ({ site }, use) => use(site.accountId as string),
  extension: async ({ sharedExtension: extension, site: _site, consented }, use) => {
    await extension.api.updateSettings({ ...DEFAULT_SETTINGS, consented });
    for (const pause of (await extension.api.overview()).pauses) await extension.api.liftPause(pause);
    await use(extension);
    await extension.closeTabs();
  },
  chat: async ({ extension, site }, use) => use(await ChatPage.create(extension.context, site)),
  ui: async ({ chat }, use) => use(await revealUi(chat.page)),
  // biome-ignore lint/correctness/noEmptyPattern: As for `server`.
  scratch: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'claude-mem-test-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
  // It names `scratch`, so that a build in that folder outlasts its browser.
  launch: async ({ site, scratch: _scratch }, use) => {
    const launched: Extension[] = [];
    await use(async (folder) => {
      const extension = await Extension.launch(site, { folder });
      launched.push(extension);
      return extension;
    });
    for (const extension of launched) await extension.close();
  },
});
