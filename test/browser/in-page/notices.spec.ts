import { ChatPage } from '../../harness/chat-page';
import { copyBuildWithout } from '../../harness/extension';
import { button } from '../../harness/locators';
import { revealUi } from '../../harness/reveal';
import { expect, expectAccessibleUi, PEANUTS, test } from './helpers';

test('says when the account has changed under the tab', async ({ chat, ui, store }) => {
  await store.pin(PEANUTS);
  await chat.open();
  await expect(button(ui, 'Memory menu')).toBeVisible();
  await chat.switchAccount(crypto.randomUUID());
  expect(await chat.send('Plan my weekend')).toBe('Plan my weekend');
  await expect(ui.getByRole('status')).toContainText('The account has changed');
  await expectAccessibleUi(ui);
  await button(ui, 'Reload').click();
  await expect(button(ui, 'Memory menu')).toBeVisible();
});

test('says when a message had to go without its memories', async ({ chat, site, ui, store }) => {
  site.set({ editorProperty: false, acceptsDomWrites: false });
  await store.pin(PEANUTS);
  await chat.open();
  // The last way to insert would put the block inside this list.
  await chat.typeKeys('- Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveCount(1);
  expect(await chat.submit()).toBe('- Plan my weekend');
  await expect(ui.getByRole('status')).toContainText('That message went without memories.');
});

test('says when it has no models, and holds unchecked words for a click', async ({
  site,
  accountId,
  scratch,
  launch,
}) => {
  const extension = await launch(await copyBuildWithout('models', scratch));
  await extension.api.updateSettings({ consented: true });
  await extension.api.addMemory({ accountId, text: PEANUTS });
  const chat = await ChatPage.create(extension.context, site);
  const ui = await revealUi(chat.page);
  await chat.open();
  await chat.type('Am I allergic to peanuts?');
  await expect(ui.getByText('Keywords only, saving waits', { exact: true })).toBeVisible();
  await ui.getByRole('button', { name: 'Details' }).click();
  await expect(ui.getByRole('listitem')).toContainText('Not yet checked for private matters');
  await ui.getByRole('button', { name: `Send too: ${PEANUTS}` }).click();
  await expect(ui.getByRole('button', { name: `Drop: ${PEANUTS}` })).toBeVisible();
  expect(await chat.submit()).toContain(PEANUTS);
});
