import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { findBrowser } from '../../scripts/browser';
import type { EngineApi } from '../../src/protocol/api';
import { API_HOST, SITE_HOST, type StandIn } from '../stand-in/server';
import { callEngine } from './engine-client';
import { foreignUrls, readNetLog } from './net-log';
import { registerPageWorld } from './reveal';

interface LaunchOptions {
  /** The browser's language, such as `zh-CN`. */
  language?: string;
  headless?: boolean;
  /** Playwright turns it off, and can't drive a page that it has restored. */
  backForwardCache?: boolean;
  /** Lets it reach servers on 127.0.0.1 too. */
  reachesLoopback?: boolean;
  /** The unpacked extension. By default, the last build. */
  folder?: string;
}

export const builtFolder = (target = 'chrome-mv3') =>
  resolve(process.env.CLAUDE_MEM_OUT ?? '.output', target);

/** Copies the last build into `folder`, without the paths that end in `leftOut`. */
export async function copyBuildWithout(leftOut: string, folder: string): Promise<string> {
  await cp(builtFolder(), folder, { recursive: true, filter: (path) => !path.endsWith(leftOut) });
  return folder;
}

/** Chromium with the built extension and a profile of its own. It can reach the stand-in and nothing else. */
export class Extension {
  context!: BrowserContext;
  /** `chrome-extension://<id>` */
  origin = '';
  /** Any method of the engine, as the extension's own pages call it. A failure has the engine's `code`. */
  readonly api = new Proxy({} as EngineApi, {
    get: (_, method: string) => async (argument: unknown) =>
      callEngine(await this.ownPage(), method, argument),
  });
  private own?: Page;
  private reportedUrls = 0;

  private constructor(
    private site: StandIn,
    private scratch: string,
    private options: LaunchOptions,
  ) {}

  static async launch(site: StandIn, options: LaunchOptions = {}): Promise<Extension> {
    const extension = new Extension(site, await mkdtemp(join(tmpdir(), 'claude-mem-')), options);
    await registerPageWorld();
    await extension.start();
    return extension;
  }

  private get netLog(): string {
    return join(this.scratch, 'net-log.json');
  }

  private async start(): Promise<void> {
    const { language = 'en-US', headless = true, folder = builtFolder(), backForwardCache } = this.options;
    const loopback = `127.0.0.1:${this.site.port}`;
    const others = this.options.reachesLoopback ? ', EXCLUDE 127.0.0.1' : '';
    this.context = await chromium.launchPersistentContext(join(this.scratch, 'profile'), {
      executablePath: await findBrowser(),
      headless,
      locale: language,
      viewport: headless ? { width: 1100, height: 720 } : null,
      env: { ...process.env, LANGUAGE: language.replace('-', '_') },
      ignoreDefaultArgs: [
        '--disable-extensions',
        ...(backForwardCache ? ['--disable-back-forward-cache'] : []),
      ],
      args: [
        `--load-extension=${folder}`,
        `--lang=${language}`,
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${SITE_HOST} ${loopback}, MAP ${API_HOST} ${loopback}, MAP * ~NOTFOUND${others}`,
        `--ignore-certificate-errors-spki-list=${this.site.spki}`,
        `--log-net-log=${this.netLog}`,
      ],
    });
    this.reportedUrls = 0;
    const worker = this.context.serviceWorkers()[0] ?? (await this.context.waitForEvent('serviceworker'));
    this.origin = `chrome-extension://${new URL(worker.url()).host}`;
  }

  /** A page of the extension's origin that runs none of its code, for `chrome.*` calls. */
  async ownPage(): Promise<Page> {
    if (!this.own || this.own.isClosed()) this.own = await this.openPage('manifest.json');
    return this.own;
  }

  /** Opens one of the extension's pages, such as `popup.html`, in a tab. */
  async openPage(path: string): Promise<Page> {
    const page = await this.context.newPage();
    await page.goto(`${this.origin}/${path}`);
    return page;
  }

  /** Closes every tab that a test opened. */
  async closeTabs(): Promise<void> {
    const own = await this.ownPage();
    await Promise.all(this.context.pages().map((page) => page !== own && page.close()));
  }

  /** Resolves once the first model has loaded, or the models are known to be missing. */
  async waitForModels(): Promise<void> {
    while ((await this.api.overview()).models === 'loading') {
      await (await this.ownPage()).waitForTimeout(100);
    }
  }

  /** Quits the browser and starts it again on the same profile. Every page is then closed. */
  async restart(): Promise<void> {
    await this.context.close();
    await this.start();
  }

  /** Gives a way to end this browser at an exact moment, with no chance to tidy up. Call `restart` after it. */
  async prepareCrash(): Promise<() => Promise<unknown>> {
    const session = await this.context.browser()?.newBrowserCDPSession();
    const processes = (await session?.send('SystemInfo.getProcessInfo'))?.processInfo ?? [];
    const pid = processes.find(({ type }) => type === 'browser')?.id;
    if (!pid) throw new Error("The test's own browser has no process id.");
    return () => {
      const closed = this.context.waitForEvent('close');
      process.kill(pid, 'SIGKILL');
      return closed;
    };
  }

  async stopServiceWorker(): Promise<void> {
    const session = await this.context.newCDPSession(await this.ownPage());
    await session.send('ServiceWorker.enable');
    await session.send('ServiceWorker.stopAllWorkers');
    await session.detach();
  }

  /** Closes the offscreen document, with whatever it was doing. The next call to the engine starts another. */
  async killEngine(): Promise<void> {
    await (await this.ownPage()).evaluate('chrome.offscreen.closeDocument()');
  }

  /** Reloads the extension as an update does, which orphans the content scripts of open tabs. */
  async update(): Promise<void> {
    const page = await this.context.newPage();
    await page.goto('chrome://extensions');
    // Outside developer mode, Chromium disables an unpacked extension when it reloads.
    await page.evaluate('chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true })');
    await page.evaluate(`chrome.developerPrivate.reload('${new URL(this.origin).host}')`);
    await page.close();
    await this.own?.close();
  }

  /** What pages and the extension have asked of any host but the site, since the last call. */
  async foreignRequests(): Promise<string[]> {
    const page = await this.context.newPage();
    const urls = foreignUrls(await readNetLog(this.netLog, (url) => page.goto(url)));
    await page.close();
    const fresh = urls.slice(this.reportedUrls);
    this.reportedUrls = urls.length;
    return fresh;
  }

  async close(): Promise<void> {
    await this.context.close();
    await rm(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
