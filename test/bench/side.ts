import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHUNKS, MIN_CACHED } from '../../src/store/record-cache';
import { ChatPage } from '../harness/chat-page';
import { Extension } from '../harness/extension';
import { SITE_HOST, type StandIn } from '../stand-in/server';
import { bundle } from './bundle';
import { USUAL_PATH, writeOurs, writeUsual } from './folders';
import type { Lookup } from './in-browser/lookups';
import { memoriesOf, writePart } from './stores';

const MEMORIES_A_PART = 5000;
/** Long enough for the rest of a cold start, which has a measure of its own. */
const STARTED_MS = 2000;
const POLL_MS = 1000;

/** Each size of store is an account of its own. */
export const accountOf = (size: number): string =>
  `00000000-0000-4000-8000-${String(size).padStart(12, '0')}`;

/** One browser, with our extension or with the usual design. */
export class Side {
  private readonly seeded = new Set<number>();

  private constructor(
    readonly isOurs: boolean,
    readonly site: StandIn,
    readonly extension: Extension,
    private readonly folder: string,
  ) {}

  static async launch(site: StandIn, isOurs: boolean): Promise<Side> {
    const folder = await mkdtemp(join(tmpdir(), 'claude-mem-bench-'));
    await (isOurs ? writeOurs : writeUsual)(folder);
    const extension = await Extension.launch(site, { folder });
    if (isOurs) await extension.api.updateSettings({ consented: true });
    return new Side(isOurs, site, extension, folder);
  }

  /** Calls an export of this side's store script, in a page of the extension. */
  async callStore<Result>(name: string, accountId: string): Promise<Result> {
    const page = await this.extension.ownPage();
    if (!(await page.evaluate('"store" in window'))) await page.addScriptTag({ url: '/store.js' });
    return page.evaluate(`store.${name}('${accountId}')`);
  }

  /** Signs in to the account with `size` memories, and leaves the engine stopped. */
  async signIn(size: number): Promise<void> {
    this.site.reset();
    this.site.set({ chatSwitchMs: 0 });
    this.site.accountId = accountOf(size);
    await this.stopEngine();
    await this.forgetDrafts();
    if (this.seeded.has(size)) return;
    const memories = memoriesOf(size);
    for (let start = 0; start < size; start += MEMORIES_A_PART) {
      if (size > MEMORIES_A_PART) console.error(`Preparing a store: ${start} of ${size} memories`);
      await writePart(this.folder, memories.slice(start, start + MEMORIES_A_PART));
      await this.callStore('seed', accountOf(size));
    }
    if (this.isOurs) await this.cacheRecords(size);
    this.seeded.add(size);
    await this.stopEngine();
  }

  /** The rows were written behind the engine's back, so it has yet to make the cache that a store in use has. */
  private async cacheRecords(size: number): Promise<void> {
    if (size < MIN_CACHED) return;
    await this.extension.api.tryPrompt({ accountId: accountOf(size), text: 'Hello' });
    while ((await this.callStore<number>('countChunks', accountOf(size))) < CHUNKS) await sleep(POLL_MS);
  }

  /** The site would put back a draft that an earlier measure left. */
  private async forgetDrafts(): Promise<void> {
    const { context } = this.extension;
    const session = await context.newCDPSession(context.pages()[0]);
    await session.send('Storage.clearDataForOrigin', {
      origin: `https://${SITE_HOST}`,
      storageTypes: 'indexeddb',
    });
  }

  /** Closes everything of the extension's, so that its process ends too. */
  async stopEngine(): Promise<void> {
    const { extension } = this;
    await extension.closeTabs();
    if (await this.isEngineRunning()) await extension.killEngine();
    await extension.stopServiceWorker();
    await extension.context.newPage();
    await (await extension.ownPage()).close();
  }

  async isEngineRunning(): Promise<boolean> {
    return (await this.extension.ownPage()).evaluate('chrome.offscreen.hasDocument()');
  }

  /** By default, a new chat in which this side recalls. */
  async openChat(path = this.isOurs ? '/new' : USUAL_PATH): Promise<ChatPage> {
    const chat = await ChatPage.create(this.extension.context, this.site);
    await chat.page.addInitScript(await bundle('in-browser/clock.ts'));
    chat.page.on('pageerror', (error) => console.error(error));
    await chat.open(path);
    return chat;
  }

  /** Waits for recall by meaning of the draft in the box. */
  lookupsOf(chat: ChatPage, draft: string): Promise<(Lookup & { inputAt: number })[]> {
    return chat.page.evaluate(`bench.lookupsOf(${JSON.stringify(draft)})`);
  }

  /** Enters a draft at once, waits for recall by meaning, and empties the box. */
  async lookUp(chat: ChatPage, draft: string): Promise<(Lookup & { inputAt: number })[]> {
    await chat.type(draft);
    const lookups = await this.lookupsOf(chat, draft);
    await chat.page.keyboard.press('ControlOrMeta+A');
    await chat.page.keyboard.press('Delete');
    return lookups;
  }

  /** A chat in which ours is loaded and warm. For the other side, the bare page. */
  async openForSending(path = '/new'): Promise<ChatPage> {
    const chat = await this.openChat(path);
    if (this.isOurs) await this.warmUp(chat);
    return chat;
  }

  /** Loads the embedder and lets the compiler see it run. */
  async warmUp(chat: ChatPage): Promise<void> {
    for (const draft of [
      'Good morning, how are you?',
      '早上好，今天怎么样？',
      'What is new in the world today?',
    ]) {
      await this.lookUp(chat, draft);
    }
    await sleep(STARTED_MS);
  }

  async close(): Promise<void> {
    await this.extension.close();
    await rm(this.folder, { recursive: true });
  }
}
