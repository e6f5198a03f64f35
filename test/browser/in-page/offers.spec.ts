import { readNote } from '../../../src/block/line';
import { button } from '../../harness/locators';
import { seedStore } from '../ui/store';
import { BICYCLE, chooseFromMenu, expect, expectAccessibleUi, field, PEANUTS, test } from './helpers';
import { scriptOpinions } from './opinions';

const QUESTION = 'Which query builder do you use?';
const MIGRAINE = 'I take sumatriptan for my migraines.';
const NEAR_MISSES = [
  { id: 'bicycle', text: BICYCLE },
  { id: 'knex', text: 'knex', context: QUESTION },
  { id: 'migraine', text: MIGRAINE, delivery: 'ask' as const },
];
const notesOf = (prompt: string) => prompt.split('\n').flatMap((line) => readNote(line)?.text ?? []);

test.describe('offers', () => {
  test.beforeEach(async ({ chat, ui, extension, accountId }) => {
    await seedStore(extension, accountId, NEAR_MISSES);
    await chat.open();
    await expect(button(ui, 'Memory menu')).toBeVisible();
    await scriptOpinions(
      chat.page,
      NEAR_MISSES.map(({ id }) => id),
    );
    await chat.type('Plan my weekend');
    await expect(ui.locator('.offered')).toHaveCount(3);
  });

  test('take one line, and do not go by themselves', async ({ chat, ui }) => {
    expect((await ui.locator('.strip').boundingBox()).height).toBeLessThan(40);
    await expect(button(ui, 'Drop all')).toHaveCount(0);
    await expect(ui.locator('.offered:has(> .icon)')).toHaveText(MIGRAINE);
    await expectAccessibleUi(ui);
    expect(await chat.submit()).toBe('Plan my weekend');
  });

  test('go on one click or one key, with their context', async ({ chat, ui }) => {
    await ui
      .locator('.offered')
      .first()
      .click({ position: { x: 20, y: 10 } });
    await expect(button(ui, `Drop: ${BICYCLE}`)).toBeVisible();
    await chat.page.keyboard.press('Alt+Shift+Digit1');
    await expect(ui.locator('.pill.note').last()).toHaveText(`knexRe: ${QUESTION}`);
    await expect(chat.composer).toBeFocused();

    const prompt = await chat.submit();
    expect(notesOf(prompt)).toEqual([BICYCLE, 'knex']);
    expect(prompt).toContain(`knex Said in response to: "${QUESTION}"`);
    expect(prompt).toMatch(/\n\nPlan my weekend$/);
    await button(ui, /^Sent with 2 memories/).click();
    await expect(ui.locator('.sent').last()).toContainText(`Re: ${QUESTION}`);
  });
});

test('a memory added to an empty composer shows at once', async ({ chat, ui, store }) => {
  await store.add(PEANUTS);
  await chat.open();
  await chooseFromMenu(ui, 'Add a memory to this message');
  await field(ui).fill('peanuts');
  await button(ui, `Add: ${PEANUTS}`).click();
  await expect(button(ui, `Drop: ${PEANUTS}`)).toBeVisible();
  await chat.type('Hello there');
  await expect(button(ui, `Drop: ${PEANUTS}`)).toBeVisible();
  expect(notesOf(await chat.submit())).toEqual([PEANUTS]);
});

test('a receipt says that a private fact waits for a click, and settles an unsure change', async ({
  chat,
  site,
  ui,
  store,
  extension,
  accountId,
}) => {
  const [older, newer] = ['my day rate is 550', 'for new clients from next month on my day rate is 650'];
  await seedStore(extension, accountId, [
    { id: 'newer', text: newer, conflicts: ['older'] },
    { id: 'older', text: older, conflicts: ['newer'] },
    { text: MIGRAINE, delivery: 'ask' },
  ]);
  const chatId = site.seedChat(['Hello']);
  await chat.open(`/chat/${chatId}`);
  await expect(button(ui, 'Memory menu')).toBeVisible();
  const deliver = await scriptOpinions(chat.page);
  const cardOf = async (query: string) =>
    (await extension.api.search({ accountId, query })).find(({ text }) => text === query);
  const conflict = {
    kind: 'conflict',
    memory: await cardOf(newer),
    previous: await cardOf(older),
    undo: '',
  } as const;
  const news = ui.getByRole('status');

  await deliver({
    accountId,
    chatId,
    items: [{ kind: 'saved', memory: await cardOf(MIGRAINE), undo: '' }, conflict],
  });
  await expect(news).toContainText(`${MIGRAINE}Private: it goes to Claude only when you click it.`);
  await expect(news).toContainText(`Replace “${older}”?`);
  await expectAccessibleUi(ui);
  await button(ui, 'Dismiss').first().click();

  await chat.page.setViewportSize({ width: 380, height: 600 });
  await button(ui, 'Replace').click();
  await expect.poll(store.active).toEqual([MIGRAINE, newer]);
  await expect(news).toContainText(`Updated: ${older} → ${newer}`);
  await expect(news.getByText(newer)).toBeInViewport({ ratio: 1 });
  await button(ui, 'Undo').click();
  await expect.poll(store.active).toEqual([MIGRAINE, newer, older]);

  await deliver({ accountId, chatId, items: [conflict] });
  await button(ui, 'Keep both').click();
  await expect(news).toContainText('Kept both.');
  expect(await extension.api.listConflicts({ accountId, limit: 9 })).toEqual([]);
  expect(await store.active()).toEqual([MIGRAINE, newer, older]);
});
