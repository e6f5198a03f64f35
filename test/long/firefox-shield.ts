// Firefox's events point into closed shadow roots. Checks that the page hears none that points into ours.
import { expect } from '@playwright/test';
import { builtFolder } from '../harness/extension';
import { launchFirefox } from '../harness/firefox';
import { StandIn } from '../stand-in/server';

const MEMORIES = ['My cat is called Quixzzy.', 'My dog is called Zorblat.'];

/** Notes the text of every shadow root that an event leads to. The page's own root shows that this works. */
const LISTEN = `
  window.read = new Set();
  const types = Object.keys(window).filter((name) => name.startsWith('on')).map((name) => name.slice(2));
  for (const type of [...types, 'focusin', 'focusout', 'DOMActivate', 'DOMMouseScroll']) {
    addEventListener(type, (event) => {
      for (const name of ['originalTarget', 'explicitOriginalTarget', 'rangeParent']) {
        try {
          const root = event[name].getRootNode();
          if (root instanceof ShadowRoot) read.add(root.textContent);
        } catch {}
      }
    }, true);
  }
  const own = document.body.appendChild(document.createElement('div'));
  own.style = 'position: fixed; top: 0; left: 0';
  own.attachShadow({ mode: 'closed' }).innerHTML = '<div>control</div>';`;

/** The middle of the strip's first memory, once the strip is below the composer. */
const FIND_STRIP = `(() => {
  const { left, bottom } = document.querySelector('[data-stand-in=ready]').getBoundingClientRect();
  const [x, y] = [left + 40, bottom + 24];
  return document.elementFromPoint(x, y).matches('claude-mem-ui') && { x, y };
})()`;

const site = await StandIn.start();
const { browser, api } = await launchFirefox(site, builtFolder('store/firefox-mv3'));
try {
  const accountId = site.accountId as string;
  await api.updateSettings({ consented: true });
  for (const text of MEMORIES) {
    const { id } = await api.addMemory({ accountId, text });
    await api.updateMemories({ accountId, ids: [id], patch: { delivery: 'pinned' } });
  }
  const page = await browser.newPage();
  await page.goto('https://claude.ai/new');
  await page.waitForSelector('[data-stand-in=ready]');
  await page.evaluate(LISTEN);
  await page.type('[data-stand-in=composer]', 'Plan my weekend');
  const { x, y } = await (await page.waitForFunction(FIND_STRIP)).jsonValue();

  await page.mouse.move(5, 5);
  await page.mouse.click(x, y);
  await page.mouse.wheel({ deltaY: 10 });
  await page.mouse.move(x, y + 100);
  await page.keyboard.down('Alt');
  await page.keyboard.press('m');
  await page.keyboard.up('Alt');
  await page.keyboard.press('Delete');
  await page.keyboard.press('Escape');
  expect(await page.evaluate('[...read]')).toEqual(['control']);
  expect(await page.evaluate("find('Quixzzy') || find('Zorblat')")).toBe(false);

  await page.keyboard.press('Enter');
  await page.waitForSelector('[data-stand-in=retry]');
  expect(MEMORIES.filter((text) => site.prompts[0].includes(text))).toHaveLength(1);
  console.log('ok  Firefox: the strip obeys keys, and the page cannot read it');
} finally {
  await browser.close();
  await site.close();
}
