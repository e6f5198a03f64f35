import type { Locator } from '@playwright/test';
import { writeBlock } from '../../../src/block/block';
import { WORDING } from '../../../src/block/wording';
import { button } from '../../harness/locators';
import { BICYCLE, expect, expectAccessibleUi, PEANUTS, PYTHON, test } from './helpers';

const NOTES = [PEANUTS, BICYCLE, PYTHON, 'I live in Leeds.', 'I work nights.', 'I have two cats.'];
const BLOCK = writeBlock([
  WORDING.en.opening,
  ...NOTES.map((text, index) => `[m${index + 1} preference] ${text} (2026-12-03, 0.95)`),
]);

/** Whether a click on these words would land on them. */
function isOnShow(message: Locator, words: string): Promise<boolean> {
  return message.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes(wanted));
    const node = walker.currentNode;
    const range = new Range();
    range.setStart(node, node.data.indexOf(wanted));
    range.setEnd(node, range.startOffset + 1);
    const { x, y, width, height } = range.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === node.parentElement;
  }, words);
}

for (const [generation, userText, clamp] of [
  ['merged', 'paragraphs', 'grandparent'],
  ['merged', 'single', 'masked'],
  ['legacy', 'lines', 'message'],
  ['legacy', 'breaks', 'grandparent'],
] as const) {
  test(`folds an old block and leaves the site's nodes alone: ${generation}, ${userText}, clamp: ${clamp}`, async ({
    chat,
    site,
    ui,
    extension,
  }) => {
    site.set({ generation, userText, clamp });
    await extension.api.updateSettings({ consented: false });
    await chat.open(`/chat/${site.seedChat([`${BLOCK}\n\nWhat is for dinner?`])}`);
    const message = chat.part('user-text');
    await expect(chat.page.getByText('Show more')).toBeVisible();
    const markup = await message.evaluate((element) => element.outerHTML);
    expect(await isOnShow(message, 'Notes that')).toBe(true);

    await extension.api.updateSettings({ consented: true });
    await expect(button(ui, /^Sent with 6 memories/)).toBeVisible();
    for (const width of [1100, 480]) {
      await chat.page.setViewportSize({ width, height: 720 });
      await expect.poll(() => isOnShow(message, 'What is for')).toBe(true);
      await expect.poll(() => isOnShow(message, '</claude-mem>')).toBe(false);
      await expect.poll(async () => (await message.boundingBox()).height).toBeLessThan(40);
    }
    await expect(chat.page.getByText('Show more')).toBeHidden();
    expect(await message.evaluate((element) => element.outerHTML)).toBe(markup);
    if (clamp === 'masked') await expect(chat.part('clamp')).toHaveCSS('mask-image', 'none');

    await chat.page.setViewportSize({ width: 1100, height: 1100 });
    await button(ui, /^Sent with 6 memories/).click();
    await expect(ui.getByRole('listitem')).toHaveCount(6);
    await expect.poll(() => isOnShow(message, 'What is for')).toBe(true);
  });
}

test('keeps "Show more" for long words of the user, and folds no mere mention of the tag', async ({
  chat,
  site,
  ui,
}) => {
  await chat.open(
    `/chat/${site.seedChat(['What does <claude-mem> … </claude-mem> mean?', `${BLOCK}\n\n${'A line\n'.repeat(20)}Last`])}`,
  );
  await expect(button(ui, /^Sent with/)).toHaveCount(1);
  await chat.page.getByText('Show more').click();
  await chat.page.getByText('Show less').scrollIntoViewIfNeeded();
  await expect.poll(() => isOnShow(chat.part('user-text').last(), 'Last')).toBe(true);
});

test('folds rows as they mount again, and a link leads to its turn', async ({ chat, site, ui }) => {
  const turns = Array.from(
    { length: 50 },
    (_, index) => `${index === 4 ? `${BLOCK}\n\n` : ''}Question ${index + 1}.`,
  );
  await chat.open(`/chat/${site.seedChat(turns)}#turn-5`);
  const chip = button(ui, /^Sent with 6 memories/);
  await expect(chip).toBeInViewport();

  const top = await chat.part('scroller').evaluate((scroller) => scroller.scrollTop);
  await chat.part('scroller').evaluate((scroller) => scroller.scrollBy(0, 4000));
  await expect(chip).toHaveCount(0);
  await chat.part('scroller').evaluate((scroller, back) => scroller.scrollTo(0, back), top);
  await expect(chip).toHaveCount(1);
  await expect(chat.page.getByText('[m1 preference]')).toBeHidden();
});

test('opens to each memory with its source, marks the cited, and takes "wrong" and "forget"', async ({
  chat,
  site,
  ui,
  store,
}) => {
  await store.pin(PEANUTS);
  await chat.open();
  await chat.send(`Remember that ${PYTHON}`);
  await expect.poll(store.active).toContain(PYTHON);

  await chat.goTo();
  await chat.type('Which Python library should my scripts use to read spreadsheets?');
  await expect(ui.getByRole('listitem')).toHaveCount(2);
  const position = (await ui.getByRole('listitem').allTextContents()).indexOf(PYTHON) + 1;
  site.replyWith(`Use openpyxl, since you write Python [m${position}].`);
  await chat.submit();
  await button(ui, 'Sent with 2 memories · 1 cited').click();
  const python = ui.getByRole('listitem').filter({ hasText: PYTHON });
  const peanuts = ui.getByRole('listitem').filter({ hasText: PEANUTS });
  await expect(python).toContainText(/Cited.*You said it · .* · turn 1/);
  await expect(peanuts).toContainText('You added it');
  await expect(peanuts).not.toContainText('Cited');
  await button(ui, 'Show the exact text').click();
  await expect(ui.locator('.exact')).toHaveText(site.prompts[1].split('\n\n')[0]);
  await expectAccessibleUi(ui);

  await button(peanuts, 'Forget').click();
  await expect(peanuts).toContainText('Not among your memories now');
  expect(await store.active()).toEqual([PYTHON]);
  await button(ui, 'Undo').click();
  await expect(peanuts).toContainText('You added it');
  await button(python, 'Wrong').click();
  await expect.poll(store.active).toEqual([PEANUTS]);
});

test('an edited message carries one block, and folds again', async ({ chat, ui, store }) => {
  await store.pin(PEANUTS);
  await chat.open();
  await chat.type('Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveCount(1);
  await chat.submit();
  await chat.waitForReply();

  const prompt = await chat.edit(0, (text) => text.replace('weekend', 'week'));
  expect(prompt.match(/<claude-mem>/g)).toHaveLength(1);
  expect(prompt).toMatch(/<\/claude-mem>\n\nPlan my week$/);
  await expect(button(ui, /^Sent with 1 memory/)).toHaveCount(1);
  await expect.poll(() => isOnShow(chat.part('user-text'), 'Notes that')).toBe(false);
});
