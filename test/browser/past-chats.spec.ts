import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../harness/axe';
import type { Extension } from '../harness/extension';
import { button, listedTexts } from '../harness/locators';
import { claudeChat, claudeMessage } from '../unit/transfer/samples';
import { chooseFromMenu, expect, expectAccessibleUi, field, test } from './in-page/helpers';

const QUESTION = 'Why is the invoice query slow?';
const CAUSE = 'The invoice query is slow because a cast stops the planner from using the index.';
const DRAFT = 'what was causing that slow invoice query last time?';

const keptTexts = async ({ api }: Extension, accountId: string, query: string) =>
  (await api.searchChats({ accountId, query, limit: 9 })).map(({ text }) => text);

async function expectReady({ api }: Extension, accountId: string, passages: number) {
  await expect
    .poll(() => api.pastChatsStatus({ accountId }), { timeout: 30_000 })
    .toMatchObject({ passages, waiting: 0 });
}

test('an opened chat is offered in a later one, and goes only on a click', async ({
  site,
  extension,
  chat,
  ui,
  accountId,
}) => {
  await extension.api.updateSettings({ keepChats: true });
  const chatId = site.seedChat([[QUESTION, CAUSE]], { title: 'Billing' });
  await chat.open(`/chat/${chatId}`);
  await expectReady(extension, accountId, 2);

  await chat.goTo('/new');
  await chat.type(DRAFT);
  const offer = ui.locator('.excerpt', { hasText: CAUSE });
  await expect(offer).toContainText('Billing · Claude said');
  await expectAccessibleUi(ui);
  const [opened] = await Promise.all([
    extension.context.waitForEvent('page'),
    button(offer, 'Open chat').click(),
  ]);
  await expect(opened).toHaveURL(`https://claude.ai/chat/${chatId}#turn-1`);
  await opened.close();
  expect(await chat.submit()).toBe(DRAFT);
  await chat.waitForReply();

  await chat.type(DRAFT);
  await button(ui, `Send too: ${CAUSE}`).press('Enter');
  await expect(button(ui, `Drop: ${CAUSE}`)).toBeVisible();
  const prompt = await chat.submit();
  expect(prompt).toContain(`[m1 excerpt of a past chat, Billing] "${CAUSE}" (Claude's words)`);
  expect(prompt.endsWith(`</claude-mem>\n\n${DRAFT}`)).toBe(true);
  await expect(button(ui, /^Sent with 1 excerpt of a past chat/)).toBeVisible();
  await expectReady(extension, accountId, 6);
  expect(
    (await keptTexts(extension, accountId, 'planner')).filter((text) => text.includes('planner')),
  ).toEqual([CAUSE]);
});

test('a live chat is kept with its replies and can be forgotten, and incognito is not kept', async ({
  site,
  extension,
  chat,
  ui,
  accountId,
}) => {
  site.set({ streamMs: 0, generation: 'legacy' });
  await extension.api.updateSettings({ keepChats: true });
  await chat.open('/new?incognito');
  await chat.send('How do zebras sleep?');
  await chat.open('/new');
  await chat.send(QUESTION);
  const { chatId } = chat;
  await expectReady(extension, accountId, 2);

  await chat.goTo('/new');
  await chooseFromMenu(ui, 'Add a memory to this message');
  await field(ui).fill('invoice');
  await button(ui, `Add: ${QUESTION}`).click();
  await expect(ui.locator('.excerpt.note')).toContainText('You said');

  await chat.goTo(`/chat/${chatId}`);
  await chooseFromMenu(ui, 'Forget this chat');
  await expect(ui.getByRole('status')).toContainText('Erased this chat’s kept copy.');
  await expectReady(extension, accountId, 0);
  await button(ui, 'Undo').click();
  await expectReady(extension, accountId, 2);
});

test('the library turns it on, searches an import, backs it up if ticked, and erases', async ({
  extension,
  accountId,
}) => {
  await extension.api.enter({ accountId });
  const page = await extension.openPage('library.html#settings');
  const keep = page.getByRole('checkbox', { name: 'Keep past chats' });
  await keep.press('Space');
  await expect.poll(async () => (await extension.api.overview()).settings.keepChats).toBe(true);

  await page.getByRole('link', { name: 'Import and export' }).click();
  const billing = {
    ...claudeChat([]),
    name: 'Billing',
    chat_messages: [claudeMessage('human', QUESTION), claudeMessage('assistant', CAUSE)],
  };
  const buffer = Buffer.from(JSON.stringify([billing, claudeChat(['What is the capital of Peru?'])]));
  await page.locator('input[type=file]').setInputFiles({ name: 'conversations.json', mimeType: '', buffer });
  await expect(page.getByText('2 chats kept for search')).toBeVisible({ timeout: 30_000 });
  await button(page, 'Add to memory').click();
  async function backup() {
    const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Export backup').click()]);
    return readFile(await saved.path(), 'utf8');
  }
  expect(await backup()).not.toContain(CAUSE);
  await page.getByRole('checkbox', { name: /2 past chats in the backup/ }).check();
  expect(await backup()).toContain(CAUSE);

  const popup = await extension.openPage('popup.html');
  await popup.getByRole('searchbox').fill('planner');
  await expect(listedTexts(popup).first()).toHaveText(CAUSE);
  await expectAccessible(popup);
  await popup.close();

  await page.getByRole('link', { name: 'Past chats' }).click();
  await page.getByRole('searchbox').fill('planner');
  await expect(listedTexts(page).first()).toHaveText(CAUSE);
  await expectAccessible(page);
  await button(page, 'Erase this chat: Billing').first().press('Enter');
  await button(page, 'Erase').press('Enter');
  await expect(page.getByText('1 chat is kept.')).toBeVisible();

  await page.getByRole('link', { name: 'Settings' }).click();
  await keep.press('Space');
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expect(keep).toBeChecked();
  await keep.click();
  await button(page, 'Turn off and erase').click();
  await expectReady(extension, accountId, 0);
});
