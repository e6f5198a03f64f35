import { button } from '../../harness/locators';
import { revealUi, UI_HOST } from '../../harness/reveal';
import { chooseFromMenu, expect, field, test } from './helpers';

const SECRET = 'My cat is called Quixzzy.';

/** All that a script of the page gets by the usual ways of reading. */
function readPage(host: string): string {
  const found = window.find('Quixzzy', false, false, true, false, true);
  document.execCommand('selectAll');
  const roots = [...document.querySelectorAll(host)].map(({ shadowRoot }) => shadowRoot?.innerHTML);
  const stored = [{ ...localStorage }, { ...sessionStorage }];
  const html = document.documentElement.getHTML({ serializableShadowRoots: true });
  return JSON.stringify([
    found && 'Quixzzy',
    String(getSelection()),
    roots,
    stored,
    html,
    window.length,
    window.heard,
  ]);
}

test('the page cannot read an unsent memory, though a screen reader can', async ({ chat, store }) => {
  const { page } = chat;
  await store.pin(SECRET);
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['message', 'click', 'keydown', 'focusin', 'pointerover']) {
      const hear = (event) =>
        window.heard.push(
          event.data,
          event.composedPath().map((node) => node.textContent),
        );
      addEventListener(type, hear, true);
    }
  });
  await chat.open();
  // A font for one letter of the memory, under every name that we might use, tells the page if it is shown.
  const faces = ['"system-ui"', '"sans-serif"', 'Inter', 'Probe'].map(
    (name) => `@font-face { font-family: ${name}; src: url(/probe); unicode-range: U+51 }`,
  );
  await page.addStyleTag({ content: `${faces.join('')} ${UI_HOST} { font-family: Probe !important }` });
  await chat.type('Plan my weekend');

  const session = await page.context().newCDPSession(page);
  const spoken = async () => JSON.stringify((await session.send('Accessibility.getFullAXTree')).nodes);
  await expect.poll(spoken).toContain(`"value":"${SECRET}"`);
  await page.keyboard.press('Alt+m');
  expect(await page.evaluate(readPage, UI_HOST)).not.toContain('Quixzzy');
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(
    faces.map(() => 'unloaded'),
  );

  // The same probes do see it once it has been sent.
  await chat.submit();
  expect(await page.evaluate(readPage, UI_HOST)).toContain('Quixzzy');
});

test('a summary being edited is out of reach, and no text of ours can be found', async ({
  chat,
  site,
  ui,
}) => {
  await chat.open(`/chat/${site.seedChat(['Hello'])}`);
  await chooseFromMenu(ui, 'Continue in a new chat');
  await field(ui).fill(SECRET);
  await field(ui).selectText();
  const seen = await chat.page.evaluate(() => {
    document.execCommand('selectAll');
    const finds = ['Quixzzy', 'Start new chat', 'Hello'].map((words) =>
      window.find(words, false, false, true, false, true),
    );
    return { selection: String(getSelection()), finds, frames: window.length };
  });
  expect(seen).toEqual({
    selection: expect.not.stringContaining('Quixzzy'),
    finds: [false, false, true],
    frames: 0,
  });
});

test('controls ignore events that a script made', async ({ chat, store }) => {
  const ui = await revealUi(chat.page);
  await store.pin(SECRET);
  await chat.open();
  await chat.type('Plan my weekend');
  await button(ui, `Drop: ${SECRET}`).dispatchEvent('click');
  await button(ui, `Drop: ${SECRET}`).dispatchEvent('keydown', { key: 'Delete' });
  await chat.composer.dispatchEvent('keydown', { code: 'KeyM', altKey: true });
  await expect(chat.composer).toBeFocused();
  expect(await chat.submit()).toContain(SECRET);
});

test('asks for no frames and runs no script while the page is still', async ({ chat, ui, store }) => {
  await store.pin(SECRET);
  await chat.open();
  await chat.type('Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveCount(1);
  await chat.submit();
  await expect(button(ui, /cited$/)).toBeVisible();

  const session = await chat.page.context().newCDPSession(chat.page);
  await session.send('Performance.enable');
  const work = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.filter(({ name }) => ['ScriptDuration', 'LayoutCount', 'RecalcStyleCount'].includes(name));
  };
  await expect(async () => {
    const before = await work();
    await new Promise((resolve) => setTimeout(resolve, 1100));
    expect(await work()).toEqual(before);
  }).toPass({ timeout: 20_000 });
});
