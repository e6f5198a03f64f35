import { expectAccessible } from '../harness/axe';
import { button, listedTexts } from '../harness/locators';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { seedSample } from './ui/sample';
import { numbered, seedStore } from './ui/store';

test('lists the last active account’s active memories, newest first, and deletes at once with undo', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, crypto.randomUUID(), [{ text: 'Of another account.' }]);
  await seedStore(extension, accountId, [{ text: 'Still in review.', state: 'pending' }, ...numbered(70)]);
  const popup = await extension.openPage('popup.html');
  await expect(listedTexts(popup)).toHaveText(numbered(60).map(({ text }) => text));
  await expect(popup.getByRole('button', { name: 'Delete' })).toHaveCount(60);
  await expect(popup.getByRole('alert')).toHaveCount(0);
  await button(popup, 'Show more').click();
  await expect(listedTexts(popup)).toHaveCount(70);

  for (const gone of ['Fact number 1.', 'Fact number 2.']) {
    // The second click lands on the row that moves up, and must not delete it.
    await button(popup, 'Delete').first().dblclick({ delay: 80 });
    await expect(popup.getByText(gone)).toHaveCount(0);
    expect(await storedTexts(extension, accountId, 'any')).not.toContain(gone);
  }
  await button(popup, 'Undo').click();
  await expect(listedTexts(popup).first()).toHaveText('Fact number 2.');
  await button(popup, 'Undo previous').click();
  await expect(listedTexts(popup).first()).toHaveText('Fact number 1.');
});

test('adds and edits, shows markup as text, and keeps what it refuses to save', async ({
  extension,
  accountId,
}) => {
  const markup = 'My banner is <img src=x onerror="document.title=1"> and <b>bold</b>.';
  const secret = 'My password is hunter2!X9';
  await seedStore(extension, accountId, []);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('No memories yet')).toBeVisible();
  const quickAdd = popup.getByRole('textbox', { name: 'Add a memory' });

  await quickAdd.fill(secret);
  await button(popup, 'Add').click();
  await expect(popup.getByRole('alert')).toContainText('secrets are never stored');
  await expect(quickAdd).toHaveValue(secret);
  await expectAccessible(popup);

  await quickAdd.fill(markup);
  await quickAdd.press('Enter');
  await expect(listedTexts(popup)).toHaveText([markup]);
  await expect(popup.locator('li img, li b')).toHaveCount(0);
  await expect(quickAdd).toHaveValue('');
  await expect(popup.getByRole('alert')).toHaveCount(0);

  await button(popup, 'Edit').click();
  const editor = popup.getByRole('textbox', { name: 'Memory text' });
  await editor.fill(' ');
  await button(popup, 'Save').click();
  await expect(popup.getByRole('alert')).toHaveText('Write something first.');
  await editor.fill('My banner is plain.');
  await button(popup, 'Save').click();
  await expect(listedTexts(popup)).toHaveText(['My banner is plain.']);
  await button(popup, 'Undo').click();
  await expect(listedTexts(popup)).toHaveText([markup]);
});

test('works by keyboard alone, and ignores keys during IME input', async ({ extension, accountId }) => {
  await seedStore(extension, accountId, numbered(3));
  const popup = await extension.openPage('popup.html');
  const { keyboard } = popup;
  const rows = popup.getByRole('listitem');
  await expect(rows).toHaveCount(3);
  await expect(popup.getByRole('searchbox')).toBeFocused();

  await keyboard.press('ArrowDown');
  await keyboard.press('p');
  await expect(button(popup, 'Pin').first()).toHaveAttribute('aria-pressed', 'true');

  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  const editor = popup.getByRole('textbox', { name: 'Memory text' });
  await expect(editor).toBeFocused();
  await editor.fill('我喝');
  const devtools = await extension.context.newCDPSession(popup);
  await devtools.send('Input.imeSetComposition', { text: 'cha', selectionStart: 3, selectionEnd: 3 });
  for (const key of ['Enter', 'Escape']) {
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  }
  await keyboard.insertText('茶');
  await expect(editor).toHaveValue('我喝茶');
  await keyboard.press('Enter');
  await expect(listedTexts(popup).nth(1)).toHaveText('我喝茶');
  await expect(rows.nth(1)).toBeFocused();

  // A held key repeats.
  await keyboard.down('Delete');
  await keyboard.down('Delete');
  await keyboard.up('Delete');
  await expect(listedTexts(popup)).toHaveText(['Fact number 1.', 'Fact number 3.']);
  await expect(rows.nth(1)).toBeFocused();
  await expect(popup.getByRole('status')).toContainText('Deleted.');
  await keyboard.press('Control+z');
  await expect(rows).toHaveCount(3);
  await keyboard.press('Escape');
  await expect(popup.getByRole('searchbox')).toBeFocused();
});

test('searches by keyword and by meaning, filters, counts the inbox and follows changes', async ({
  extension,
  accountId,
}) => {
  const text = await seedSample(extension, accountId);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByRole('link', { name: 'Inbox 2' })).toHaveAttribute('href', 'library.html#inbox');
  await expectAccessible(popup);

  await popup.getByRole('searchbox').fill('Priya');
  await expect(listedTexts(popup).first()).toHaveText(text.manager);
  await popup.getByRole('searchbox').fill('我对花生过敏');
  await expect(listedTexts(popup).first()).toHaveText(text.allergy);
  await popup.getByRole('searchbox').press('Escape');

  await button(popup, 'Pinned').click();
  await expect(listedTexts(popup)).toHaveText([text.python]);
  await button(popup, 'All').click();
  await popup.getByRole('combobox', { name: 'Type' }).selectOption('Decision');
  await expect(listedTexts(popup)).toHaveText([text.database]);

  await extension.api.deleteMemories({ accountId, ids: ['database'] });
  await expect(popup.getByText('Nothing matches')).toBeVisible();

  const other = crypto.randomUUID();
  await extension.api.addMemory({ accountId: other, text: 'I keep bees.' });
  await extension.api.enter({ accountId: other });
  await expect(listedTexts(popup)).toHaveText(['I keep bees.']);
});

test('shows what a chat saves while it is open, even after the engine has died', async ({
  extension,
  chat,
  accountId,
}) => {
  await seedStore(extension, accountId, []);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('No memories yet')).toBeVisible();
  await extension.killEngine();
  await chat.open();
  await chat.send('Remember that I keep bees.');
  await expect(listedTexts(popup)).toHaveText([/I keep bees/]);
});
