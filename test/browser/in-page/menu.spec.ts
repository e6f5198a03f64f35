import { button } from '../../harness/locators';
import { memoriesOf } from '../../harness/memories';
import { UI_HOST } from '../../harness/reveal';
import { BICYCLE, chooseFromMenu, expect, expectAccessibleUi, PEANUTS, test } from './helpers';

test('remembers from an old, virtualised chat, and forgets it with undo', async ({
  chat,
  site,
  ui,
  store,
}) => {
  await store.add(BICYCLE);
  const filler = Array.from({ length: 10 }, (_, index) => `What is ${index} squared?`);
  await chat.open(`/chat/${site.seedChat([`Remember that ${PEANUTS}`, ...filler])}`);
  await chooseFromMenu(ui, 'Remember from this chat');
  await expect(ui.getByRole('status')).toContainText(`✅ Saved: ${PEANUTS}`);
  expect(await store.active()).toEqual([PEANUTS, BICYCLE]);

  await chooseFromMenu(ui, 'Forget this chat');
  await expect(ui.getByRole('status')).toContainText('Forgot 1 memory from this chat.');
  expect(await store.active()).toEqual([BICYCLE]);
  await button(ui, 'Undo').click();
  await expect.poll(store.active).toEqual([PEANUTS, BICYCLE]);
});

test('remembers with true turn numbers where the site counts only the loaded pages', async ({
  extension,
  accountId,
  chat,
  site,
  ui,
}) => {
  site.set({ positionCounts: 'loaded', pageSize: 16 });
  const filler = Array.from({ length: 10 }, (_, index) => `What is ${index} squared?`);
  await chat.open(
    `/chat/${site.seedChat([`Remember that ${PEANUTS}`, ...filler, `Remember that ${BICYCLE}`])}`,
  );
  await chooseFromMenu(ui, 'Remember from this chat');
  await expect(ui.getByRole('status')).toHaveText(/^From this chat: 2 saved\s*Show$/);
  await button(ui, 'Show').click();
  await expect(ui.getByRole('status')).toContainText(PEANUTS);
  await expectAccessibleUi(ui);
  const turns = (await memoriesOf(extension, accountId)).map(({ text, sources }) => [text, sources[0].turn]);
  expect(Object.fromEntries(turns)).toEqual({ [PEANUTS]: 1, [BICYCLE]: 12 });

  await button(ui, 'Dismiss').first().click();
  await expect(ui.getByRole('status')).toBeEmpty();
});

test('pauses a chat, a project or the account, and resumes', async ({ chat, site, ui, store }) => {
  await store.pin(PEANUTS);
  const projectId = site.seedProject('Acme');
  const [first, second] = ['Hello', 'Hi'].map((text) => site.seedChat([text], { projectId }));
  await chat.open(`/chat/${first}`);
  await button(ui, 'Memory menu').click();
  await expectAccessibleUi(ui);
  await button(ui, 'Pause this chat: Until resumed').click();
  await expect(ui.getByText('Paused in this chat')).toBeVisible();
  expect(await chat.send('Plan my weekend')).toBe('Plan my weekend');

  await chat.goTo(`/chat/${second}`);
  await expect(button(ui, 'Resume')).toBeHidden();
  await chooseFromMenu(ui, 'Pause this project: 1 hour');
  await expect(ui.getByText(/Paused in this project until \d/)).toBeVisible();

  await chat.goTo();
  await expect(button(ui, 'Resume')).toBeHidden();
  await chooseFromMenu(ui, 'Pause this account: Until resumed');
  await chat.type('Plan my weekend');
  await button(ui, 'Resume').click();
  await expect(ui.getByRole('listitem')).toHaveText([PEANUTS]);
});

test('works by keyboard, says what is turned off, and opens the library', async ({ chat, ui, extension }) => {
  await extension.api.updateSettings({ saving: false });
  await chat.open();
  await expect(button(ui, 'Memory menu')).toBeVisible();
  await chat.page.keyboard.press('Alt+m');
  await chat.page.keyboard.press('Space');
  await expect(ui.getByRole('dialog')).toContainText('Saving is turned off.');
  await expect(ui.getByRole('dialog')).toBeFocused();
  await chat.page.keyboard.press('Escape');
  await expect(chat.composer).toBeFocused();
  expect(await chat.draft()).toBe('');

  const opened = extension.context.waitForEvent('page');
  await chooseFromMenu(ui, 'Open the library');
  await expect(await opened).toHaveURL(/library\.html/);
});

test('offers once to continue an earlier task, and not for other first words', async ({
  chat,
  ui,
  store,
}) => {
  const fact = 'I am migrating the Orion billing service to PostgreSQL.';
  const sequel = "Let's continue with the Orion billing migration";
  await store.pin(PEANUTS);
  await chat.open();
  await chat.send(`Remember that ${fact}`);
  await expect.poll(store.active).toContain(fact);

  await chat.goTo();
  await chat.type('Write a haiku about rain');
  await expect(ui.getByRole('listitem')).toHaveCount(1);
  await expect(button(ui, 'Continue')).toBeHidden();
  await chat.composer.fill(sequel);
  await expect(ui.getByText(/^Last time: .*Orion.*\. Continue\?$/)).toBeVisible();
  await button(ui, 'No, thanks').click();
  await chat.type(' and its tests');
  await expect(button(ui, `Drop: ${fact}`)).toBeVisible();
  await expect(button(ui, 'Continue')).toBeHidden();
  expect(await chat.submit()).not.toContain(`• ${fact}`);
  await chat.waitForReply();

  await chat.goTo();
  await chat.type(sequel);
  await button(ui, 'Continue').click();
  await button(ui, 'Drop: Summary of the earlier chat').waitFor();
  expect(await chat.submit()).toContain(`• ${fact}`);
});

test('shows nothing in an incognito chat', async ({ chat, ui }) => {
  await chat.open();
  await expect(button(ui, 'Memory menu')).toBeVisible();
  await chat.goTo('/new?incognito');
  await expect(ui.getByRole('button')).toHaveCount(0);
  await chat.page.reload();
  await chat.send('Hello');
  await expect(chat.page.locator(UI_HOST)).toHaveCount(0);
});

test('Resume lifts the pause that it names, and no wider one', async ({
  chat,
  site,
  ui,
  extension,
  accountId,
}) => {
  const chatId = site.seedChat(['Hello']);
  await extension.api.setPause({ scope: 'chat', id: chatId });
  await extension.api.setPause({ scope: 'account', id: accountId });
  await chat.open(`/chat/${chatId}`);
  await expect(ui.getByText('Paused in this chat')).toBeVisible();
  await button(ui, 'Resume').click();
  await expect(ui.getByText('Memory paused')).toBeVisible();
  expect((await extension.api.enter({ accountId })).pause).toEqual({ scope: 'account', id: accountId });
});

test('a continued chat shows its summary whole, and leaves out what is ask-first', async ({
  chat,
  ui,
  store,
}) => {
  await chat.open();
  await chat.send('Remember that I have HIV.');
  await chat.send('Remember that our project Orion ships in March.');
  await expect.poll(store.active).toHaveLength(2);
  await chat.goTo();
  await chat.type("Let's continue with Orion");
  await button(ui, 'Continue').click();
  await expect(ui.locator('.handoff')).toContainText(/• .*Orion ships in March/);
  const prompt = await chat.submit();
  expect(prompt).toMatch(/• .*Orion ships in March/);
  expect(prompt).not.toContain('HIV');
});
