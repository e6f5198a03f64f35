import type { Page } from '@playwright/test';
import { expectAccessible } from '../harness/axe';
import { button, listedTexts } from '../harness/locators';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { seedSample } from './ui/sample';
import { DAY, numbered, seedStore } from './ui/store';

const choose = (library: Page, name: string, label: string) =>
  library.getByRole('combobox', { name }).first().selectOption({ label });

test('keeps few rows of a long list in the page, and reaches any by scroll or key', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, numbered(2000));
  const library = await extension.openPage('library.html#memories');
  await expect(library.getByText('2,000 memories', { exact: true })).toBeVisible();

  await library.locator('.windowed').evaluate((list) => list.scrollTo(0, list.scrollHeight / 2));
  await expect(library.getByText('Fact number 1001.')).toBeInViewport();
  expect(await listedTexts(library).count()).toBeLessThan(100);

  await library.getByRole('searchbox').press('ArrowDown');
  await library.keyboard.press('End');
  await expect(library.getByRole('button', { name: 'Fact number 2000.' })).toBeFocused();
  await library.keyboard.press('Home');
  await expect(library.getByRole('button', { name: 'Fact number 1.' })).toBeFocused();

  await library.getByRole('checkbox', { name: 'Select all' }).click();
  await expect(library.getByText('2,000 selected')).toBeVisible();
  await library.getByRole('checkbox', { name: 'Select', exact: true }).nth(1).uncheck();
  await button(library, 'Delete selected').click();
  await expect(listedTexts(library)).toHaveText(['Fact number 2.']);
});

test('filters by type, subject, scope, state and date, and searches', async ({ extension, accountId }) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#memories');
  const filters = [
    ['Type', 'Entity', [text.manager]],
    ['Subject', 'Acme', [text.database, text.report]],
    ['Scope', 'Unnamed project ct-1', [text.budget]],
    ['State', 'Replaced', [text.oldDatabase]],
    ['State', 'In conflict', [text.standup, text.oldStandup]],
  ] as const;
  for (const [name, label, expected] of filters) {
    await choose(library, name, label);
    await expect(listedTexts(library)).toHaveText([...expected]);
    await button(library, 'Clear filters').click();
  }

  const day = new Date(Date.now() - 9 * DAY).toLocaleDateString('sv');
  await library.getByLabel('From', { exact: true }).fill(day);
  await library.getByLabel('to', { exact: true }).fill(day);
  await expect(listedTexts(library)).toHaveText([text.allergy]);
  await button(library, 'Clear filters').click();

  await library.getByRole('searchbox').fill('Priya');
  await expect(listedTexts(library).first()).toHaveText(text.manager);
  await button(library, 'Add a memory').click();
  await library.keyboard.type('I keep bees.\n');
  await expect(listedTexts(library).first()).toHaveText('I keep bees.');
});

test('renames and archives a subject, and acts on ticked rows, each with undo', async ({
  extension,
  accountId,
}) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#memories');
  await choose(library, 'Subject', 'Acme');
  await button(library, 'Rename subject').click();
  await library.getByRole('textbox', { name: 'Subject name' }).fill('Acme Ltd');
  await library.keyboard.press('Enter');
  await expect(library.getByRole('listitem')).toHaveText([/Acme Ltd/, /Acme Ltd/]);
  expect((await extension.api.facets({ accountId })).subjects).toEqual(['Acme Ltd', 'Northwind']);

  await button(library, 'Archive subject').click();
  await expect(library.getByText('Nothing matches')).toBeVisible();
  expect(await storedTexts(extension, accountId, 'archived')).toEqual([text.database, text.report]);
  await button(library, 'Undo').click();
  await expect(listedTexts(library)).toHaveCount(2);

  const tick = library.getByRole('checkbox', { name: 'Select', exact: true });
  await tick.first().check();
  await button(library, 'Clear filters').click();
  await expect(listedTexts(library)).toHaveCount(10);
  await expect(tick.first()).not.toBeChecked();

  await tick.nth(3).check();
  await tick.nth(5).check();
  await expectAccessible(library);
  await button(library, 'Set subject').click();
  await library.keyboard.type('Me\n');
  await choose(library, 'Subject', 'Me');
  await expect(listedTexts(library)).toHaveText([text.allergy, text.car]);
});

test('traces a memory to its quote, chat, history and uses, and changes it', async ({
  extension,
  accountId,
}) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#memories');
  const detail = library.getByRole('region', { name: 'Details' });
  await library.getByRole('button', { name: text.database }).click();
  await expect(detail.getByRole('blockquote')).toHaveText(text.databaseQuote);
  await expect(detail.getByRole('link', { name: 'turn 4' })).toHaveAttribute(
    'href',
    'https://claude.ai/chat/chat-1#turn-4',
  );
  await expect(detail).toContainText('Sent 2 times, dropped 0 times.');
  await expectAccessible(library);

  await detail.getByRole('button', { name: text.oldDatabase }).click();
  await expect(detail).toContainText(`Replaced by${text.database}`);
  await button(library, 'Make active').click();
  await expect(listedTexts(library).last()).toHaveText(text.oldDatabase);

  await library.getByRole('button', { name: text.budget }).click();
  await button(library, 'Edit').click();
  await detail.getByRole('textbox').fill('I hope for 400k.');
  await library.keyboard.press('Enter');
  await expect(detail).toContainText(`Edited. It read: ${text.budget}`);
  await button(library, 'Use in all chats').click();
  await expect(detail).toContainText('Whole account');
  await choose(library, 'Sent', 'Ask first');
  await expect(library.getByRole('listitem').filter({ hasText: '400k' })).toContainText('Ask first');
  await detail.press('Escape');
  await expect(library.getByRole('button', { name: 'I hope for 400k.' })).toBeFocused();

  await library.getByRole('button', { name: text.report }).click();
  await button(library, 'Mark done').click();
  await expect.poll(() => storedTexts(extension, accountId, 'done')).toEqual([text.report]);
  await detail.getByRole('button', { name: 'Delete' }).click();
  await expect(library.getByText(text.report)).toHaveCount(0);
});
