import { button, listedTexts } from '../harness/locators';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { numbered, seedStore } from './ui/store';

test('a double click keeps one card of the inbox', async ({ extension, accountId }) => {
  await seedStore(
    extension,
    accountId,
    numbered(3).map((memory) => ({ ...memory, state: 'pending' })),
  );
  const page = await extension.openPage('library.html#inbox');
  await button(page, 'Keep').first().dblclick({ delay: 300 });
  await expect(button(page, 'Keep')).toHaveCount(2);
  expect(await storedTexts(extension, accountId)).toHaveLength(1);
});

test('in the popup’s search box, Backspace edits and Ctrl+Z undoes a deletion', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, [{ text: 'I keep bees.' }]);
  const popup = await extension.openPage('popup.html');
  const { keyboard } = popup;
  await expect(listedTexts(popup)).toHaveCount(1);
  await keyboard.type('beess');
  await keyboard.press('Enter');
  await keyboard.press('Backspace');
  await expect(popup.getByRole('searchbox')).toHaveValue('bees');
  await expect(popup.getByRole('progressbar')).toHaveCount(0);
  await expect(listedTexts(popup)).toHaveCount(1);

  await keyboard.press('ArrowDown');
  await keyboard.press('Delete');
  await expect(button(popup, 'Undo')).toBeVisible();
  await keyboard.press('Control+z');
  await expect(listedTexts(popup)).toHaveText(['I keep bees.']);
  await expect(popup.getByRole('searchbox')).toHaveValue('bees');
});

test('a ticked row that leaves the list is not deleted with the rest', async ({ extension, accountId }) => {
  await seedStore(
    extension,
    accountId,
    numbered(3).map((memory, n) => ({ ...memory, id: `m${n}` })),
  );
  const page = await extension.openPage('library.html#memories');
  for (const row of [0, 1]) await page.getByRole('listitem').getByRole('checkbox').nth(row).check();
  await extension.api.updateMemories({ accountId, ids: ['m0'], patch: { state: 'archived' } });
  await expect(page.getByText('1 selected')).toBeVisible();
  await button(page, 'Delete selected').click();
  await expect
    .poll(async () => (await storedTexts(extension, accountId, 'any')).sort())
    .toEqual(['Fact number 1.', 'Fact number 3.']);
});

test('a subject cannot be renamed to a blank, and a change counts only what it changed', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, [
    { text: 'Acme pays late.', subject: 'Acme', delivery: 'pinned', beforePin: 'relevant' },
    { text: 'Acme is in Leeds.', subject: 'Acme' },
  ]);
  const page = await extension.openPage('library.html#memories');
  await page.getByRole('combobox', { name: 'Subject' }).selectOption('Acme');
  await button(page, 'Rename subject').click();
  await page.getByRole('textbox', { name: 'Subject name' }).fill(' ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Write something first');
  expect((await extension.api.facets({ accountId })).subjects).toEqual(['Acme']);

  const bar = page.locator('.bulk-bar');
  for (const outcome of ['Changed 1 memory.', 'Nothing changed.']) {
    await bar.getByRole('checkbox').check();
    await button(bar, 'Pin').click();
    await expect(page.getByText(outcome)).toBeVisible();
  }
});

test('adding says what it replaced, and Undo brings that back and keeps the focus', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, crypto.randomUUID(), []);
  await seedStore(extension, accountId, [{ text: 'I live in Leeds.' }]);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText(`Memories of Account ${accountId.slice(0, 8)}`)).toBeVisible();
  const quickAdd = popup.getByRole('textbox', { name: 'Add a memory' });
  await quickAdd.fill('I live in Bristol.');
  await quickAdd.press('Enter');
  await expect(popup.getByRole('status')).toContainText('It replaces “I live in Leeds.”');
  await button(popup, 'Undo').click();
  await expect(listedTexts(popup)).toHaveText(['I live in Leeds.']);
  await expect(quickAdd).toBeFocused();
});

test('a reloaded library stays on its account, and a trial says when nothing is sent', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, numbered(1));
  await extension.api.setPause({ scope: 'account', id: accountId });
  const page = await extension.openPage('library.html#try');
  await expect(page.getByText('Sending is off or paused')).toBeVisible();
  await extension.api.enter({ accountId: crypto.randomUUID() });
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Account' })).toHaveValue(accountId);
  await page.getByRole('textbox', { name: 'Prompt' }).fill('Which fact?');
  await expect(page.getByText('Would go once sending is on again')).toBeVisible();
});
