import type { Page } from '@playwright/test';
import { expectAccessible } from '../harness/axe';
import { button } from '../harness/locators';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { seedSample } from './ui/sample';
import { seedStore } from './ui/store';

const section = (library: Page, heading: string) =>
  library.locator('section', { has: library.getByRole('heading', { name: heading }) });

test('reviews the inbox, settles conflicts and erases corrections', async ({ extension, accountId }) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#memories');
  const item = (words: string) => library.getByRole('listitem').filter({ hasText: words });

  await library.getByRole('link', { name: 'Inbox 2' }).click();
  await expect(item(text.migraine)).toContainText('A sensitive topic');
  await expectAccessible(library);
  await item(text.rust).getByRole('button', { name: 'Keep' }).click();
  await expect(item(text.rust)).toHaveCount(0);
  await button(library, 'Discard all').click();
  await expect(library.getByText('Nothing to review')).toBeVisible();
  expect(await storedTexts(extension, accountId)).toContain(text.rust);
  expect(await storedTexts(extension, accountId, 'any')).not.toContain(text.migraine);

  await library.getByRole('link', { name: 'Conflicts 1' }).click();
  const older = library.getByRole('group', { name: `Older: ${text.oldStandup}` });
  await expect(older).toBeVisible();
  await expectAccessible(library);
  await older.getByRole('button', { name: 'Keep this one' }).click();
  await expect(library.getByText('No conflicts')).toBeVisible();
  await expect(library.locator('main:focus-within')).toBeVisible();
  expect(await storedTexts(extension, accountId, 'superseded')).toContain(text.standup);
  await button(library, 'Undo').click();
  await button(library, 'Both are true').click();
  await expect(library.getByText('No conflicts')).toBeVisible();
  expect(await storedTexts(extension, accountId)).toEqual(
    expect.arrayContaining([text.standup, text.oldStandup]),
  );

  await library.getByRole('link', { name: 'Corrections' }).click();
  await expect(item(text.spelling)).toContainText('You edited this');
  await expectAccessible(library);
  await button(library, 'Erase').click();
  await expect(library.getByText('No corrections yet')).toBeVisible();
  expect(await extension.api.listExamples({ accountId })).toEqual([]);
});

test('tries a prompt, inside and outside a project, without counting it as a use', async ({
  extension,
  accountId,
}) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#try');
  await library.getByRole('textbox', { name: 'Prompt' }).fill('What budget did I hope for on Northwind?');
  const sent = section(library, 'Would be sent');
  await expect(sent).toContainText(`${text.python}Goes with every new chat`);
  await expect(library.getByRole('listitem').filter({ hasText: text.budget })).toHaveCount(0);

  await library.getByRole('combobox', { name: 'Where' }).selectOption('project-1');
  await expect(sent.getByRole('listitem').filter({ hasText: text.budget }).locator('.tag')).not.toHaveCount(
    0,
  );
  await expect(library.locator('pre')).toHaveText(/^<claude-mem>.*450k.*<\/claude-mem>$/s);
  await expectAccessible(library);
  expect((await extension.api.memoryDetail({ accountId, id: 'budget' }))?.memory.events).toEqual([]);
});

test('charts insights, and keeps marks on recent sends', async ({ extension, accountId }) => {
  const text = await seedSample(extension, accountId);
  const library = await extension.openPage('library.html#insights');
  const figures = (heading: string) => section(library, heading).getByRole('definition');
  await expect(library.locator('.figures')).toContainText('Tokens added640');
  await expect(figures('Commonest types')).toHaveText(['4', '4', '1', '1']);
  await expect(figures('The turn at which')).toHaveText(['4', '2', '1', '0', '1', '0']);
  await expect(figures('Most dropped')).toHaveCount(4);
  await expect(section(library, 'Most dropped')).toContainText(`${text.car}4 drops`);

  await button(library, 'Wrong').first().click();
  await expect(button(library, 'Wrong').first()).toHaveAttribute('aria-pressed', 'true');
  const [latest] = (await extension.api.insights({ accountId })).recentSends;
  expect(latest).toMatchObject({ text: text.budget, mark: 'wrong' });
  await expectAccessible(library);

  await extension.api.deleteMemories({ accountId, ids: ['car'] });
  await expect(library.getByText(text.car)).toHaveCount(0);
});

test('saves settings, refuses a budget out of range, and turns memory off', async ({
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, []);
  const library = await extension.openPage('library.html#settings');
  const settings = async () => (await extension.api.overview()).settings;
  const budget = library.getByLabel('Token budget');

  await budget.fill('70');
  await budget.press('Enter');
  await expect(library.getByRole('alert')).toContainText('Not saved');
  expect((await settings()).tokenBudget).toBe(400);

  await budget.fill('250');
  await library.getByLabel('Send memories').uncheck();
  await library.getByLabel('Minimum confidence').press('ArrowRight');
  await library.getByLabel('Style').selectOption('Anchored');
  await library.getByLabel('Role').pressSequentially('my buying adviser');
  await expect.poll(settings).toMatchObject({
    tokenBudget: 250,
    sending: false,
    minConfidence: 0.75,
    style: 'anchored',
    role: 'my buying adviser',
  });
  await expect(library.getByRole('alert')).toHaveCount(0);
  await expectAccessible(library);

  await button(library, 'Turn off memory').click();
  await expect(library.getByRole('link', { name: 'Get started' })).toBeVisible();
  expect((await settings()).consented).toBe(false);
});

test('names and switches accounts, and wipes only the one on show, once confirmed', async ({
  extension,
  accountId,
}) => {
  const other = crypto.randomUUID();
  await seedStore(extension, other, [{ text: 'At work I use Java.' }]);
  await seedStore(extension, accountId, [{ text: 'At home I use Python.' }]);
  await extension.api.setPause({ scope: 'account', id: other });
  const library = await extension.openPage('library.html#accounts');
  const row = library.getByRole('listitem').filter({ hasText: other });

  await row.getByRole('button', { name: 'Rename' }).click();
  await library.keyboard.type('Work\n');
  const pause = section(library, 'Pauses').getByRole('listitem').filter({ hasText: 'Work' });
  await expect(pause).toBeVisible();
  await expectAccessible(library);
  await pause.getByRole('button', { name: 'Resume' }).click();
  await expect(pause).toHaveCount(0);
  await row.getByRole('button', { name: 'Show its memories' }).click();
  await expect(library.getByRole('listitem')).toHaveText([/At work I use Java/]);

  await library.getByRole('link', { name: 'Settings' }).click();
  await expect(section(library, 'Storage')).toContainText(/holds 1 memory.* \d[\d.]* MB/);
  await button(library, 'Wipe this account').click();
  await expect(button(library, 'Cancel')).toBeFocused();
  await expectAccessible(library);
  await library.keyboard.press('Enter');
  await expect(library.getByRole('dialog')).toHaveCount(0);
  expect(await storedTexts(extension, other)).toHaveLength(1);

  await button(library, 'Wipe this account').click();
  await library.getByRole('dialog', { name: 'Work' }).getByRole('button', { name: 'Wipe' }).click();
  await expect(library.getByText('Wiped.')).toBeVisible();
  expect(await storedTexts(extension, accountId)).toEqual(['At home I use Python.']);
  await library.getByRole('link', { name: 'Memories' }).click();
  await expect(library.getByRole('listitem')).toHaveText([/At home I use Python/]);
  const left = async () =>
    JSON.stringify([await extension.api.overview(), await library.evaluate(() => indexedDB.databases())]);
  await expect.poll(left, { timeout: 15_000 }).not.toContain(other);
});
