import { accountDbName } from '../../src/store/account-db';
import { expectAccessible } from '../harness/axe';
import { button } from '../harness/locators';
import { expect, test } from '../harness/test';
import { seedStore, writeRows } from './ui/store';

test('shows this chat’s memories, and pauses the account, an hour, the chat or the project', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  const projectId = site.seedProject('Garden');
  const chatId = site.seedChat(['Hello'], { projectId });
  await seedStore(extension, accountId, [{ text: 'Said elsewhere.' }, { text: 'Said here.', chatId }]);
  await chat.open(`/chat/${chatId}`);
  const popup = await extension.openPage('popup.html');
  await button(popup, 'This chat').click();
  await expect(popup.getByRole('listitem')).toHaveText([/Said here/]);

  const ways = [
    ['Pause', 'Paused until you resume.', { scope: 'account', id: accountId }],
    ['Pause for an hour', /Paused until \d/, { scope: 'account', id: accountId, until: expect.any(Number) }],
    ['Pause in this chat', 'Paused in this chat', { scope: 'chat', id: chatId }],
    ['Pause in this project', 'Paused in this project', { scope: 'project', id: projectId }],
  ] as const;
  for (const [name, notice, pause] of ways) {
    if (name !== 'Pause') await button(popup, 'More options').click();
    await button(popup, name).click();
    await expect(popup.getByText(notice)).toBeVisible();
    expect((await extension.api.enter({ accountId, chatId, projectId })).pause).toMatchObject(pause);
    await button(popup, 'Resume').click();
    await expect(popup.locator('.condition')).toHaveText('On');
  }

  await button(popup, 'More options').click();
  await popup.getByLabel('Save new memories').uncheck();
  await expect(popup.locator('.condition')).toHaveText('Not saving');
  await expectAccessible(popup);
});

test('says what stopped working, and copies a report with no private text', async ({
  site,
  extension,
  chat,
}) => {
  await chat.open(`/chat/${site.seedChat(['My cat is called Marmalade.'])}`);
  await chat.composer.evaluate((composer) => composer.remove());
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByRole('alert')).toContainText('can’t find the message box');
  await expect(popup.locator('.condition')).toHaveText('Broken');
  await expectAccessible(popup);

  await popup.getByRole('button', { name: 'Copy report' }).click();
  await expect(popup.getByRole('status')).toContainText('Report copied');
  const box = popup.getByRole('textbox', { name: 'Add a memory' });
  await box.press('ControlOrMeta+V');
  await expect(box).toHaveValue(/Can't read: .*composer/);
  expect(await box.inputValue()).not.toContain('Marmalade');
});

test('says that a tab’s account changed, and reloads it', async ({ extension, chat, accountId }) => {
  await chat.open();
  await expect.poll(async () => (await extension.api.overview()).accounts[0]?.id).toBe(accountId);
  const other = crypto.randomUUID();
  await chat.switchAccount(other);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('The account changed')).toBeVisible();
  await popup.getByRole('button', { name: 'Reload the tab' }).click();
  await expect.poll(async () => (await extension.api.overview()).accounts[0]?.id).toBe(other);
  await expect(popup.locator('.condition')).toHaveText('On');
});

test('shows turns that were set aside, and tries them again', async ({ extension, accountId }) => {
  await seedStore(extension, accountId, []);
  const text = 'Remember that I keep bees.';
  const turn = {
    id: 't',
    accountId,
    chatId: 'c',
    turn: 1,
    at: Date.now(),
    text,
    pasted: [],
    sent: [],
    dropped: [],
  };
  await writeRows(extension, accountId, 'jobs', [
    {
      id: 't',
      stage: 'failed',
      order: 1,
      sourceKey: 'k',
      turn,
      starts: 3,
      failures: 3,
      error: 'Out of memory',
    },
  ]);
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('1 message failed three times')).toContainText('Out of memory');
  await expectAccessible(popup);
  await popup.getByRole('button', { name: 'Try again' }).click();
  await expect(popup.getByRole('listitem')).toHaveText([/I keep bees/]);
  await expect(popup.getByText('failed three times')).toHaveCount(0);
});

test('says that a store of a newer format is read-only', async ({ extension, accountId }) => {
  await (await extension.ownPage()).evaluate(
    (name) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name, 990);
        opening.onupgradeneeded = () => opening.result.createObjectStore('memories', { keyPath: 'id' });
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    accountDbName(accountId),
  );
  await extension.api.enter({ accountId });
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByRole('alert')).toContainText('A newer version of claude-mem wrote this store');
  await expect(popup.getByRole('link', { name: 'Back up your memories' })).toBeVisible();
  await expect(popup.getByText('No memories yet')).toHaveCount(0);
});

test('opens from the toolbar to fit the screen, with the focus in search, and speaks of the active tab', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  await seedStore(extension, accountId, [{ text: 'I keep bees.' }]);
  await chat.open(`/chat/${site.seedChat(['Hello'])}`);
  const own = await extension.ownPage();
  await chat.page.bringToFront();
  await own.evaluate('chrome.action.openPopup()');
  const read = `chrome.extension.getViews({ type: 'popup' }).map(({ innerWidth, innerHeight, document }) =>
    ({ narrow: innerWidth >= 360 && innerWidth < 400, fits: innerHeight > 400 && document.querySelector('.quick-add')?.getBoundingClientRect().bottom <= innerHeight,
       focus: document.activeElement?.type, text: document.body?.innerText }))`;
  await expect
    .poll(() => own.evaluate(read))
    .toEqual([
      { narrow: true, fits: true, focus: 'search', text: expect.stringMatching(/This chat.*I keep bees/s) },
    ]);
  await own.evaluate(`chrome.extension.getViews({ type: 'popup' })[0].close()`);
});
