import { button } from '../../harness/locators';
import { expectTurns, memoriesOf, partsOf } from '../../harness/memories';
import { seedProfile } from '../ui/profile-sample';
import { seedStore } from '../ui/store';
import { BICYCLE, chooseFromMenu, expect, expectAccessibleUi, field, PEANUTS, PYTHON, test } from './helpers';
import { scriptOpinions } from './opinions';

test('@ in the search attaches a whole card', async ({ chat, ui, extension, accountId }) => {
  const text = await seedProfile(extension, accountId);
  await chat.open();
  await chooseFromMenu(ui, 'Add a memory to this message');
  await field(ui).fill('@kes');
  await expect(button(ui, 'Add: Kestrel Legal, 2 memories')).toBeVisible();
  await expectAccessibleUi(ui);
  await field(ui).press('Enter');
  await chat.type('Write a greeting');
  await expect(ui.getByRole('listitem').filter({ hasText: text.kestrelSecret })).toBeVisible();
  const { block } = partsOf(await chat.submit());
  for (const words of [text.kestrelFee, text.kestrelSecret]) expect(block).toContain(words);
});

test('a search, an offer and a receipt say whose a memory is', async ({ chat, ui, extension, accountId }) => {
  const floor = 'The lowest price that we can accept from them this year is';
  const seeds = ['Acme', 'Bolt', 'Crane'].map((id, row) => ({ id, subject: id, text: `${floor} ${row}.` }));
  await seedStore(extension, accountId, seeds);
  await chat.open();
  await chooseFromMenu(ui, 'Add a memory to this message');
  await field(ui).fill('lowest price');
  await expect(button(ui, `Add: [Bolt] ${floor} 1.`)).toContainText('About: Bolt');
  const [menu, panel] = await Promise.all(
    ['[data-menu]', '.panel'].map((part) => ui.locator(part).boundingBox()),
  );
  expect(menu.y + menu.height).toBeLessThanOrEqual(panel.y);
  await field(ui).press('Escape');

  const deliver = await scriptOpinions(chat.page, ['Acme', 'Bolt', 'Crane']);
  await chat.type('Write a greeting');
  await expect(ui.getByRole('listitem')).toHaveCount(3);
  for (const { subject } of seeds)
    await expect(ui.getByText(`About: ${subject}`)).toBeInViewport({ ratio: 0.99 });

  const [memory] = await extension.api.search({ accountId, query: 'Bolt' });
  const saved = [1, 2, 3, 4, 5].map((id) => ({ kind: 'saved', memory: { ...memory, id }, undo: '' }));
  await deliver({ accountId, items: [...saved, { kind: 'conflict', memory, previous: memory, undo: '' }] });
  await expect(button(ui, 'Keep both')).toBeInViewport();
  await expect(ui.getByRole('status')).toContainText('About: Bolt');
});

test('learns the names of the project and the account, and offers to use a personal fact everywhere', async ({
  chat,
  site,
  ui,
  extension,
  accountId,
}) => {
  const projectId = site.seedProject('Acme tender');
  await seedStore(extension, accountId, [{ id: 'nuts', text: PEANUTS, section: 'health', projectId }]);
  await chat.open(`/chat/${site.seedChat(['Hello'], { projectId })}`);
  await expect
    .poll(async () => (await extension.api.overview()).accounts[0])
    .toMatchObject({ shownName: 'Sam Reed · Free plan', projectNames: { [projectId]: 'Acme tender' } });

  const [memory] = await extension.api.search({ accountId, projectId, query: 'peanuts' });
  const deliver = await scriptOpinions(chat.page);
  await deliver({ accountId, chatId: chat.chatId, items: [{ kind: 'saved', memory, undo: '' }] });
  await button(ui, 'Use everywhere').click();
  await expect(ui.getByRole('status')).toContainText(`Now used everywhere: ${PEANUTS}`);
  expect((await memoriesOf(extension, accountId))[0]).not.toHaveProperty('projectId');
});

test('a new chat that is paused before its first message saves and sends nothing', async ({
  chat,
  ui,
  store,
  extension,
  accountId,
}) => {
  await store.pin(PEANUTS);
  await chat.open();
  await chooseFromMenu(ui, 'Pause this chat: Until resumed');
  await expect(ui.getByText('Paused in this chat')).toBeVisible();
  for (const message of [`Remember that ${PYTHON}`, `Remember that ${BICYCLE}`])
    expect(await chat.send(message)).toBe(message);
  await expectTurns(extension, accountId, 2);
  expect(await store.active()).toEqual([PEANUTS]);
  expect((await extension.api.overview()).pauses).toMatchObject([{ scope: 'chat', id: chat.chatId }]);

  await chat.goTo();
  await chat.type('Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveText([PEANUTS]);
  await chooseFromMenu(ui, 'Pause this chat: 1 hour');
  await button(ui, 'Resume').click();
  await expect(ui.getByRole('listitem')).toHaveText([PEANUTS]);
});

test('the pause of a new chat outlasts a reload, and ends with that chat or at Resume', async ({
  chat,
  ui,
  store,
  extension,
  accountId,
}) => {
  await store.pin(PEANUTS);
  await chat.open();
  await chooseFromMenu(ui, 'Pause this chat: Until resumed');
  await chat.open();
  await expect(ui.getByText('Paused in this chat')).toBeVisible();
  expect(await chat.send(`Remember that ${PYTHON}`)).toBe(`Remember that ${PYTHON}`);
  await expectTurns(extension, accountId, 1);
  expect(await store.active()).toEqual([PEANUTS]);

  await chat.open();
  await chooseFromMenu(ui, 'Pause this chat: 1 hour');
  await chat.open();
  await expect(ui.getByText('Paused in this chat until')).toBeVisible();
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('This new chat is paused.')).toBeVisible();
  await popup.close();
  await button(ui, 'Resume').click();
  await chat.open();
  await chat.type('Plan my weekend');
  await expect(ui.getByRole('listitem')).toHaveText([PEANUTS]);
});
