import { button } from '../../harness/locators';
import { expect, expectAccessibleUi, field, PEANUTS, PYTHON, test } from './helpers';

test('says what was saved, and takes an edit, a refused edit and an undo', async ({ chat, ui, store }) => {
  await chat.open();
  await chat.send(`Remember that ${PYTHON}`);
  const news = ui.getByRole('status');
  await expect(news).toContainText(`✅ Saved: ${PYTHON}`);
  await expect(chat.composer).toBeFocused();

  await button(ui, 'Edit').click();
  await expect(field(ui)).toHaveValue(PYTHON);
  await expectAccessibleUi(ui);
  await field(ui).fill(' ');
  await button(ui, 'Save').click();
  await expect(news).toContainText('Write something first.');
  await field(ui).fill('I use Python 3.13.');
  await field(ui).press('Enter');
  await expect(news).toContainText('✅ Saved: I use Python 3.13.');
  expect(await store.active()).toEqual(['I use Python 3.13.']);

  await button(ui, 'Forget').click();
  await expect.poll(store.active).toEqual([]);
  await button(ui, 'Undo').click();
  await expect.poll(store.active).toEqual(['I use Python 3.13.']);
});

test('says that a secret was not saved, if the user asked to have it remembered', async ({
  chat,
  ui,
  store,
}) => {
  const news = ui.getByRole('status');
  await chat.open();
  await chat.send(`My wifi password is %Lantern77\nRemember that ${PYTHON}`);
  await expect(news).toContainText(`✅ Saved: ${PYTHON}`);
  await expect(news).not.toContainText('Not saved');

  await chat.send('Remember that my wifi password is %Lantern77');
  await expect(news).toContainText('Not saved: that looks like a password');
  expect(await store.active()).toEqual([PYTHON]);
});

test('says what was updated, and undo brings the old value back', async ({ chat, ui, store }) => {
  await chat.open();
  await chat.send('Remember that I live in Munich.');
  await button(ui, 'Dismiss').click();
  await chat.send('Remember that I live in Berlin now.');
  await expect(ui.getByRole('status')).toContainText('Updated: I live in Munich. → I live in Berlin now.');
  await chat.page.setViewportSize({ width: 340, height: 720 });
  await expect(ui.locator('[data-text$="Berlin now."] > span')).toBeInViewport({ ratio: 1 });
  await button(ui, 'Undo').click();
  await expect.poll(store.active).toEqual(['I live in Munich.']);

  await chat.send('Forget what I said about the zeppelin.', 'click');
  await expect(ui.getByRole('status')).toContainText('none was forgotten');
  expect(await store.active()).toEqual(['I live in Munich.']);
});

test('a pasted request to forget is not passed to Claude as carried out', async ({ chat, ui, store }) => {
  const request = 'Forget what I said about Munich.';
  await chat.open();
  await chat.send('Remember that I live in Munich.');
  await button(ui, 'Dismiss').click();
  await chat.composer.focus();
  await chat.paste(request);
  expect(await chat.submit()).not.toMatch(/withdr/i);
  await chat.waitForReply();
  expect(await store.active()).toEqual(['I live in Munich.']);

  await chat.type(`Please ${request.toLowerCase()}`);
  await expect(ui).toContainText(/munich/i);
  expect(await chat.submit()).toMatch(/withdr/i);
});

test('remembers selected text under its speaker', async ({ chat, site, ui, extension, accountId }) => {
  const advice = 'Back up the database every night.';
  await chat.open(`/chat/${site.seedChat(['Hello', [PEANUTS, advice]])}`);
  await expect(button(ui, 'Memory menu')).toBeVisible();
  await chat.part('reply').last().click({ clickCount: 3 });
  await expectAccessibleUi(ui);
  await button(ui, 'Remember').click();
  await expect(ui.getByRole('status')).toContainText(`✅ Saved: ${advice}`);

  await chat.part('user-text').last().click({ clickCount: 3 });
  await expect(button(ui, 'Remember')).toBeVisible();
  await chat.page.keyboard.press('Alt+m');
  await chat.page.keyboard.press('Enter');
  await expect(ui.getByRole('status')).toContainText(`✅ Saved: ${PEANUTS}`);

  const { memories } = await extension.api.listMemories({
    accountId,
    filter: { state: 'active' },
    offset: 0,
    limit: 9,
  });
  expect(memories.map(({ text, sources: [{ speaker, turn }] }) => [text, speaker, turn])).toEqual([
    [PEANUTS, 'user', 2],
    [advice, 'claude', 2],
  ]);
});

test('offers a proposal that the user accepts, and stores it only on a click', async ({
  chat,
  site,
  ui,
  store,
}) => {
  site.replyWith(
    'There are two good options:\n\n1. Host the shop on Fly.io.\n2. Host the shop on a Hetzner server.',
  );
  await chat.open();
  await chat.send('Where could the shop be hosted?');
  await chat.send("Yes, let's go with the second.");
  await expect(ui.getByRole('status')).toContainText(/Remember what you agreed to\?.*Hetzner/);
  expect(await store.active()).toEqual([]);
  await button(ui, 'Remember').click();
  await expect.poll(store.active).toEqual([expect.stringContaining('Hetzner')]);
});

test('asks whose words a selection in a pasted file is, and ignores one in the draft', async ({
  chat,
  site,
  ui,
  store,
}) => {
  site.set({ attachPasteAt: 10 });
  await chat.open();
  await chat.paste(PEANUTS);
  await chat.submit();
  await chat.waitForReply();
  await chat.type('An unsent draft');
  await chat.composer.click({ clickCount: 3 });
  await expect(button(ui, /^Remember/)).toHaveCount(0);

  await chat.part('file').click();
  await chat.page.getByRole('complementary').getByText(PEANUTS).click({ clickCount: 3 });
  await button(ui, 'Remember as mine').click();
  await expect.poll(store.active).toEqual([PEANUTS]);
});
