// Firefox suspends an idle event page, and the engine with it. Checks that it does so only once the engine is not needed.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect as strictExpect } from '@playwright/test';
import { AnthropicStandIn, GOOD_KEY } from '../harness/anthropic';
import { builtFolder } from '../harness/extension';
import { launchFirefox } from '../harness/firefox';
import { expectSentWith, FACT, QUESTION } from '../harness/memories';
import { sendInNewChat } from '../harness/tab';
import { StandIn } from '../stand-in/server';

const expect = strictExpect.configure({ timeout: 45_000 });
/** In place of Firefox's 30 seconds. */
const IDLE_MS = 7000;
/** Firefox lets one idle spell pass if a listener has yet to answer. */
const LONG_WAIT_MS = IDLE_MS * 2.5;
const QUOTE = 'how a celadon glaze is fired';

const IS_AWAKE = `browser.runtime.getContexts({ contextTypes: ['BACKGROUND'] }).then(({ length }) => length > 0)`;
/** Each is a client of the engine. */
const CLOSE_OUR_PAGES = `browser.runtime.getContexts({ contextTypes: ['TAB'] }).then((pages) =>
  browser.tabs.remove(pages.filter((page) => page.documentUrl !== location.href).map((page) => page.tabId)))`;
/** The engine waits for minutes before it gives up its host. */
const HURRY_ENGINE = `browser.runtime.getBackgroundPage().then((page) => {
  const { setTimeout } = page;
  page.setTimeout = (run, ms) => setTimeout.call(page, run, Math.min(ms, 1000));
})`;

const site = await StandIn.start();
const anthropic = new AnthropicStandIn();
site.anthropic = anthropic.listener;
const { browser, api, own, openPage } = await launchFirefox(site, builtFolder('store/firefox-mv3'), {
  prefs: {
    'extensions.background.idle.timeout': IDLE_MS,
    'extensions.webextOptionalPermissionPrompts': false,
  },
});
try {
  const accountId = site.accountId as string;
  await api.updateSettings({ consented: true });
  const { id } = await api.addMemory({ accountId, text: FACT });
  await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'pinned' } });
  await api.enter({ accountId });
  const settings = await openPage('library.html#settings');
  await settings.locator('::-p-text(Use it for this account)').click();
  await settings.waitForSelector('input[type=password]');
  expect(await api.testClaudeKey({ key: GOOD_KEY })).toEqual({});
  await own.evaluate(CLOSE_OUR_PAGES);

  // Until each wait is over, nothing here may call the engine: that would keep it awake.
  let answer = () => {};
  anthropic.answer(
    { status: 429, retryAfter: Math.ceil(LONG_WAIT_MS / 1000) },
    { findings: [{ quote: QUOTE }], after: new Promise<void>((resolve) => (answer = resolve)) },
  );
  const tab = await browser.newPage();
  await sendInNewChat(site, tab, `Explain ${QUOTE}.`);
  await expect.poll(() => anthropic.prompts).toHaveLength(2);
  console.log('ok  Firefox: a request is tried again after a long wait');

  await tab.goto('about:blank');
  await sleep(LONG_WAIT_MS);
  answer();
  await expect
    .poll(async () => (await api.newestMemories({ accountId, limit: 9 })).map(({ text }) => text))
    .toContain(QUOTE);
  expect(anthropic.prompts).toHaveLength(2);
  console.log('ok  Firefox: a slow answer is saved, with no tab open');

  await own.evaluate(HURRY_ENGINE);
  await api.switchClaude({ accountId, isOn: false });
  await expect.poll(() => own.evaluate(IS_AWAKE)).toBe(false);
  expectSentWith(await sendInNewChat(site, tab, QUESTION), FACT, QUESTION);
  console.log('ok  Firefox: an engine that is not needed is suspended, and a tab wakes it');
} finally {
  await browser.close();
  await site.close();
}
