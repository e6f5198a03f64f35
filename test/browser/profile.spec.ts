import type { Page } from '@playwright/test';
import { expectAccessible } from '../harness/axe';
import { button } from '../harness/locators';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { seedProfile } from './ui/profile-sample';
import { seedStore } from './ui/store';

const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const section = (page: Page, id: string) => page.locator(`[data-card="section:${id}"]`);
const line = (page: Page, id: string) => page.locator(`[data-line="${id}"]`);

test('edits, adds, moves and settles in place, by keyboard and by dragging', async ({
  extension,
  accountId,
}) => {
  const text = await seedProfile(extension, accountId);
  const page = await extension.openPage('library.html');
  await page.setViewportSize({ width: 1400, height: 900 });
  const { keyboard } = page;
  await expect(section(page, 'work').locator('.words')).toHaveText([text.job, text.rate, text.fridays]);
  await expect(card(page, 'The allotment book')).toContainText(text.bookLength);
  await expectAccessible(page);

  await line(page, 'job').press('ArrowDown');
  await keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Details' })).toContainText(text.oldRate);
  await keyboard.press('Escape');
  await expect(line(page, 'rate')).toBeFocused();
  await keyboard.press('e');
  await page.getByRole('textbox').fill('My day rate is £650.');
  await keyboard.press('Enter');
  await expect(line(page, 'rate')).toHaveText('My day rate is £650.');
  await expect(line(page, 'rate')).toBeFocused();

  await keyboard.press('m');
  await expect(button(page.getByRole('dialog'), 'Mia')).toBeVisible();
  await expectAccessible(page);
  await keyboard.type('Oak Joinery');
  await keyboard.press('Enter');
  await expect(card(page, 'Oak Joinery').locator('[data-line=rate]')).toBeFocused();
  await button(page, 'Undo').click();
  await expect(card(page, 'Oak Joinery')).toBeHidden();

  await line(page, 'fridays').dragTo(card(page, 'Bloom Dental'));
  await expect(card(page, 'Bloom Dental')).toContainText(text.fridays);
  await button(page, 'Add to Home').click();
  await page.getByRole('textbox').fill('The oven runs hot.');
  await keyboard.press('Enter');
  await expect(section(page, 'home')).toContainText('The oven runs hot.');

  await line(page, 'harbourStack').click();
  await button(page, 'Replace it').click();
  await expect(card(page, 'Harbour Books').locator('.words')).toHaveText([
    text.harbourStack,
    text.harbourBudget,
  ]);
  await line(page, 'laptop').press('Delete');
  await expect.poll(() => storedTexts(extension, accountId, 'any')).not.toContain(text.laptop);
});

test('merges, renames, locks and archives a card, and copies what is not private', async ({
  extension,
  accountId,
}) => {
  const text = await seedProfile(extension, accountId);
  const page = await extension.openPage('library.html');
  await button(page, 'Options for bloom').click();
  await button(page, 'Merge').click();
  await button(page.getByRole('dialog'), 'Bloom Dental').click();
  await expect(card(page, 'Bloom Dental')).toContainText(text.bloomInvoice);
  await expect(button(page, 'Options for Bloom Dental')).toBeFocused();

  await page.keyboard.press('Enter');
  await button(page, 'Rename').click();
  await page.getByRole('textbox').fill('Smile Clinic');
  await page.keyboard.press('Enter');
  await expect(card(page, 'Smile Clinic')).toContainText('Also bloom, Bloom Dental');
  await button(page, 'Options for Smile Clinic').click();
  await button(page, 'Not “bloom”').click();
  await button(page, 'Ask first').click();
  await expect(card(page, 'Smile Clinic').locator('.head')).toContainText('Ask firstAlso Bloom Dental');
  await expectAccessible(page);

  await page.evaluate(() => {
    navigator.clipboard.writeText = async (copied) => void Object.assign(window, { copied });
  });
  await button(page, 'Copy profile').click();
  await expect(page.getByRole('status')).toContainText('7 ask-first memories were left out.');
  const copied = await page.evaluate<string>('copied');
  expect(copied).toContain(`## The allotment book\n- ${text.bookLength}`);
  for (const left of [text.bloomStack, text.migraine, text.oldRate]) expect(copied).not.toContain(left);

  await button(page, 'Archive').click();
  await expect(card(page, 'Smile Clinic')).toBeHidden();
  await page.getByText('1 archived card').click();
  await button(page, 'Restore: Smile Clinic').click();
  await expect(card(page, 'Smile Clinic').getByRole('listitem')).toHaveCount(4);
});

test('says so when a new name merges two cards', async ({ extension, accountId }) => {
  const text = await seedProfile(extension, accountId);
  const page = await extension.openPage('library.html');
  await button(page, 'Options for bloom').click();
  await button(page, 'Rename').click();
  await page.getByRole('textbox').fill('bloom dental');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toContainText('Merged into Bloom Dental.');
  await expect(card(page, 'Bloom Dental')).toContainText(text.bloomInvoice);
  await expect(button(page, 'Options for Bloom Dental')).toBeFocused();
});

test('shows a large store a little at a time, and finds any card', async ({ extension, accountId }) => {
  const seeds = Array.from({ length: 500 }, (_, row) => ({
    text: `Fact ${row}.`,
    subject: `Client ${row % 50}`,
  }));
  await seedStore(extension, accountId, seeds);
  const page = await extension.openPage('library.html');
  await expect(page.getByRole('listitem')).toHaveCount(18 * 3);
  await button(page, '32 more cards').click();
  await expect(page.getByRole('article')).toHaveCount(36);
  await page.getByRole('searchbox').fill('client 49');
  await expect(page.getByRole('article')).toHaveCount(1);
  await button(page, '7 more').click();
  await expect(page.getByRole('listitem')).toHaveCount(10);
});

test('an inbox card shows what was said around it', async ({ extension, accountId }) => {
  const exchange = { reply: 'What else is new?', before: 'Not much. ', after: ' We’ll see.' };
  await seedStore(extension, accountId, [{ text: 'I may take up rowing.', state: 'pending', exchange }]);
  const page = await extension.openPage('library.html#inbox');
  await expect(page.getByRole('definition')).toHaveText([
    exchange.reply,
    'Not much. I may take up rowing. We’ll see.',
  ]);
  await expectAccessible(page);
});
