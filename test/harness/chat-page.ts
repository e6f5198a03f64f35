import { type BrowserContext, expect, type Locator, type Page } from '@playwright/test';
import { SITE_HOST, type StandIn } from '../stand-in/server';

/** One tab on the stand-in, driven by real input. It finds things by `data-stand-in`, which no switch renames. */
export class ChatPage {
  constructor(
    readonly page: Page,
    private site: StandIn,
  ) {}

  /** A new, blank tab: call `open` next. */
  static async create(context: BrowserContext, site: StandIn): Promise<ChatPage> {
    return new ChatPage(await context.newPage(), site);
  }

  /** A part of the chat on show: `send`, `stop`, `dictate`, `edit`, `retry`, `user-text`, `reply`, `scroller`… */
  part(name: string): Locator {
    return this.page.locator(`.view [data-stand-in="${name}"]`);
  }

  get composer(): Locator {
    return this.part('composer');
  }

  get chatId(): string {
    return new URL(this.page.url()).pathname.split('/chat/')[1] ?? '';
  }

  /** Loads a page, and waits for its composer. */
  async open(path = '/new'): Promise<void> {
    await this.page.goto(`https://${SITE_HOST}${path}`);
    if (!path.startsWith('/share/') && !this.site.switches.freeLimit) await this.part('ready').waitFor();
  }

  /** Follows a link of the sidebar, with no page load, and waits for the new view. */
  async goTo(path = '/new'): Promise<void> {
    const before = await this.page.locator('.view').elementHandle();
    await this.page.locator(`nav a[href$="${path}"]`).click();
    await before?.waitForElementState('hidden');
    await this.part('ready').waitFor();
  }

  /** Enters text at the caret, a line at a time as an IME does, with Shift+Enter between lines. */
  async type(text: string): Promise<void> {
    await this.composer.focus();
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) await this.page.keyboard.press('Shift+Enter');
      if (line) await this.page.keyboard.insertText(line);
    }
  }

  /** Presses each key, which fires input rules such as "- " for a list. */
  async typeKeys(text: string, delay = 0): Promise<void> {
    await this.composer.pressSequentially(text, { delay });
  }

  /** A real paste from the clipboard, into whatever has focus. */
  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** The text in the composer, a line a paragraph. */
  async draft(): Promise<string> {
    return (await this.composer.locator('p, pre').allTextContents()).join('\n');
  }

  /** Does something that should send, and returns the prompt that the server then got. */
  async promptAfter(action: () => Promise<unknown>): Promise<string> {
    const count = this.site.received.length;
    await action();
    await expect
      .poll(() => this.site.received.length, { intervals: [10], timeout: 15_000 })
      .toBeGreaterThan(count);
    return this.site.received[count].prompt;
  }

  /** Sends what is in the composer, and returns the prompt that the server got. */
  async submit(gesture: 'enter' | 'click' = 'enter'): Promise<string> {
    await expect(this.part('send')).toBeEnabled({ timeout: 15_000 });
    return this.promptAfter(() =>
      gesture === 'enter' ? this.composer.press('Enter') : this.part('send').click(),
    );
  }

  async waitForReply(): Promise<void> {
    await this.part('stop').waitFor({ state: 'detached' });
  }

  /** Types, sends and waits for the reply. Returns the prompt that the server got. */
  async send(text: string, gesture: 'enter' | 'click' = 'enter'): Promise<string> {
    await this.type(text);
    const prompt = await this.submit(gesture);
    await this.waitForReply();
    return prompt;
  }

  /** Edits a mounted message (-1 is the last), and returns the prompt that the server got. */
  async edit(index: number, rewrite: (text: string) => string): Promise<string> {
    await this.part('edit').nth(index).click();
    await this.part('edit-box').fill(rewrite(await this.part('edit-box').inputValue()));
    const prompt = await this.promptAfter(() => this.part('save-edit').click());
    await this.waitForReply();
    return prompt;
  }

  /** Changes the account under this tab, as a sign-in in another tab does. */
  async switchAccount(accountId: string): Promise<void> {
    this.site.accountId = accountId;
    await this.page
      .context()
      .addCookies([{ name: 'lastActiveOrg', value: accountId, domain: SITE_HOST, path: '/', secure: true }]);
  }
}
