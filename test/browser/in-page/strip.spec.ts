import { readNote } from '../../../src/block/line';
import { button } from '../../harness/locators';
import { BICYCLE, expect, expectAccessibleUi, field, PEANUTS, PYTHON, test } from './helpers';

const notesOf = (prompt: string) => prompt.split('\n').flatMap((line) => readNote(line)?.text ?? []);

test('shows exactly what goes, as text, without moving the page or taking the focus', async ({
  chat,
  ui,
  store,
}) => {
  const markup = 'My signature is <img src=x onerror=alert(1)> & <b>bold</b>.';
  await store.pin(PEANUTS, markup);
  await chat.open();
  await expect(ui.getByRole('button')).toHaveCount(1);
  const frame = await chat.part('ready').boundingBox();

  await chat.type('Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveCount(2);
  expect(await chat.part('ready').boundingBox()).toEqual(frame);
  await expect(chat.composer).toBeFocused();
  await expect(ui.locator('img, b')).toHaveCount(0);
  await expectAccessibleUi(ui);

  const shown = await ui.getByRole('listitem').allTextContents();
  expect(shown).toContain(markup);
  expect(notesOf(await chat.submit())).toEqual(shown);
  await expect(ui.getByRole('listitem')).toHaveCount(0);
});

test('drops one by click and one by key, and the composer keeps the focus', async ({ chat, ui, store }) => {
  await store.pin(PEANUTS, BICYCLE, PYTHON);
  await chat.open();
  await chat.type('Plan my weekend');
  await button(ui, `Drop: ${BICYCLE}`).click();
  await expect(chat.composer).toBeFocused();
  await expect(ui.getByRole('listitem')).toHaveCount(2);

  const [first, second] = await ui.getByRole('listitem').allTextContents();
  await chat.page.keyboard.press('Alt+m');
  await chat.page.keyboard.press('ArrowRight');
  await expect(button(ui, `Drop: ${second}`)).toBeFocused();
  await chat.page.keyboard.press('Delete');
  await expect(button(ui, `Drop: ${first}`)).toBeFocused();
  await chat.page.keyboard.press('Escape');
  expect(notesOf(await chat.promptAfter(() => chat.page.keyboard.press('Enter')))).toEqual([first]);
});

test('drops all, restores, and sends the bare text after dropping all again', async ({ chat, ui, store }) => {
  await store.pin(PEANUTS, BICYCLE);
  await chat.open();
  await chat.type('Plan my weekend');
  await button(ui, 'Drop all').click();
  await expect(ui.getByText('No memories will go with this message.')).toBeVisible();
  await button(ui, 'Restore').click();
  await expect(ui.getByRole('listitem')).toHaveCount(2);

  await button(ui, 'Drop all').press('Space');
  await expect(chat.composer).toBeFocused();
  expect(await chat.submit()).toBe('Plan my weekend');
});

test('holds an "ask first" memory until a click, and says why it was picked', async ({ chat, ui, store }) => {
  const migraine = 'I take sumatriptan for my migraines.';
  const question = 'Can I drink coffee with sumatriptan for my migraines?';
  await store.add(migraine, { delivery: 'ask' });
  await chat.open();
  await chat.type(question);
  await expect(button(ui, `Send too: ${migraine}`)).toBeVisible();
  expect(await chat.submit()).toBe(question);

  await chat.goTo();
  await chat.type(question);
  await button(ui, 'Details').click();
  await expect(ui.getByRole('listitem').filter({ hasText: migraine })).toContainText(
    /Ask first.*Shares words/,
  );
  await expectAccessibleUi(ui);
  await button(ui, `Send too: ${migraine}`).click();
  await expect(button(ui, `Drop: ${migraine}`)).toBeVisible();
  expect(notesOf(await chat.submit())).toEqual([migraine]);
});

test('adds a memory found by search, whose keys and pastes stay out of the composer', async ({
  chat,
  ui,
  store,
}) => {
  await store.add(BICYCLE);
  await store.add(PYTHON);
  await chat.open();
  await chat.type('Hello there');
  await button(ui, 'Memory menu').click();
  await button(ui, 'Add a memory to this message').click();
  await expect(field(ui)).toBeFocused();
  await chat.page.keyboard.type('bic');
  await chat.page.context().grantPermissions(['clipboard-write']);
  await field(ui).evaluate(() => navigator.clipboard.writeText('ycle'));
  await chat.page.keyboard.press('ControlOrMeta+V');
  await expect(field(ui)).toHaveValue('bicycle');
  await expect(button(ui, `Add: ${BICYCLE}`)).toBeVisible();
  await expectAccessibleUi(ui);

  await chat.page.keyboard.press('Enter');
  await expect(button(ui, `Drop: ${BICYCLE}`)).toBeVisible();
  await expect(chat.composer).toBeFocused();
  const prompt = await chat.submit();
  expect(notesOf(prompt)).toEqual([BICYCLE]);
  expect(prompt).toMatch(/<\/claude-mem>\n\nHello there$/);
});

test("follows the composer and the site's theme, and yields to the site's menu", async ({
  chat,
  site,
  ui,
  store,
}) => {
  await store.pin(PEANUTS);
  await chat.open(`/chat/${site.seedChat(['Hello'])}`);
  await chat.type('One\nTwo\nThree');
  const strip = ui.locator('.strip');
  await expect(strip).toHaveCSS('color-scheme', 'light');
  await chat.page.emulateMedia({ colorScheme: 'dark' });
  await chat.page.setViewportSize({ width: 560, height: 600 });
  await expect(strip).toHaveCSS('color-scheme', 'dark');
  await expect(async () => {
    const [ours, theirs] = [await strip.boundingBox(), await chat.part('ready').boundingBox()];
    expect([ours.x, ours.width]).toEqual([theirs.x, theirs.width]);
    expect(theirs.y - ours.y - ours.height).toBeCloseTo(6, 0);
  }).toPass();

  await chat.composer.fill('/');
  await expect(chat.page.getByRole('listbox')).toBeVisible();
  await expect(button(ui, 'Memory menu')).toBeHidden();
});
