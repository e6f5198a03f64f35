import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { AnthropicStandIn, GOOD_KEY } from '../harness/anthropic';
import { allowApi } from '../harness/api-access';
import { expectAccessible } from '../harness/axe';
import type { Extension } from '../harness/extension';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';
import { claudeChat, json, zip } from '../unit/transfer/samples';

const like = (words: string) => expect.stringContaining(words);
const addButton = (page: Page) => page.getByRole('button', { name: 'Add to memory' });

async function pick(page: Page, ...files: File[]) {
  const payloads = files.map(async (file) => ({
    name: file.name,
    mimeType: '',
    buffer: Buffer.from(await file.arrayBuffer()),
  }));
  await page.locator('input[type=file]').setInputFiles(await Promise.all(payloads));
}

async function add(page: Page) {
  await addButton(page).click();
  await expect(page.locator('.import-outcome .notice')).toBeVisible();
}

async function openImport(extension: Extension, accountId: string) {
  await extension.api.enter({ accountId });
  return extension.openPage('library.html#import');
}

async function download(page: Page, name: string) {
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  return new File([await readFile(await saved.path())], saved.suggestedFilename());
}

const chats = [
  claudeChat(['We moved our database from MySQL to PostgreSQL.'], '2026-06-01T10:00:00Z'),
  claudeChat(['We use MySQL for our database.', 'What is the capital of Peru?'], '2026-01-01T10:00:00Z'),
];

/** Enough batches to be stopped between, with little in them for a model to do. */
const CHATS_IN_LONG_FILE = 600;
const longFile = (last = 'Remember that I keep bees.') =>
  json([
    ...Array.from({ length: CHATS_IN_LONG_FILE - 1 }, () => claudeChat(['Thanks!', 'Why?', 'ok'])),
    claudeChat([last]),
  ]);

test("Claude's export in parts is reviewed, added with one press, sent, and undone", async ({
  extension,
  accountId,
  chat,
}) => {
  const page = await openImport(extension, accountId);
  await pick(
    page,
    await zip({ 'conversations.json': chats }, 'conversations-000.zip'),
    await zip({ 'memories/a.json': { conversations_memory: 'Sam sails a dinghy.' } }, 'memories-000.zip'),
    await zip({ 'users.json': [] }, 'light_metadata-000.zip'),
  );
  await expect(page.getByRole('checkbox', { name: 'PostgreSQL' })).toBeChecked();
  await expect(page.getByText('doesn’t link chats to projects')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);
  expect(await storedTexts(extension, accountId, 'any')).toEqual([]);

  await add(page);
  expect(await storedTexts(extension, accountId)).toEqual(['Sam sails a dinghy.', like('PostgreSQL')]);
  await expect((await extension.openPage('popup.html')).getByText('PostgreSQL')).toBeVisible();
  await chat.open();
  expect(await chat.send('How do I tune our PostgreSQL database?')).toContain('moved our database');

  await page.getByRole('button', { name: 'Undo import' }).click();
  await expect.poll(() => storedTexts(extension, accountId, 'any')).toEqual([]);
  expect(await extension.foreignRequests()).toEqual([]);
});

test('the review of a backup says what it will delete', async ({ extension, accountId }) => {
  const page = await openImport(extension, accountId);
  const { id } = await extension.api.addMemory({ accountId, text: 'I keep bees.' });
  const backup = JSON.parse(await (await download(page, 'Export backup')).text());
  await pick(page, json({ ...backup, memories: [], tombstones: [{ id, at: Date.now(), sources: [] }] }));
  await expect(page.getByText('will erase up to 1 memory here')).toBeVisible();
  await expectAccessible(page);
  await add(page);
  expect(await storedTexts(extension, accountId, 'any')).toEqual([]);
});

test('a wrong file gets an alert that names the cause, and leaves nothing even when the fault is late', async ({
  extension,
  accountId,
}) => {
  const page = await openImport(extension, accountId);
  const cutLate = (await longFile().text()).replace(/"files":\[\][^[]*\]\}\]$/, '"files":[]');
  const cases: [File, RegExp][] = [
    [
      json(
        { data_files: [{ category: 'conversations', filename: 'conversations-000.zip' }] },
        'manifest-1.json',
      ),
      /conversations-000\.zip/,
    ],
    [
      new File([Uint8Array.from({ length: 4000 }, (_, n) => (n * n) % 251)], 'list.csv'),
      /encoding is not recognised/,
    ],
    [await zip({ 'users.json': [] }, 'light_metadata-000.zip'), /no chats or memories/],
    [new File([cutLate], 'conversations.json'), /truncated/],
  ];
  for (const [file, cause] of cases) {
    await pick(page, file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  const passwords = 'name,url,username,password\nShop,https://shop.example,sam,Zx81Qp';
  await page.getByLabel('paste a list').fill(passwords);
  await page.getByRole('button', { name: 'Read list' }).click();
  await expect(page.getByRole('alert')).toContainText('passwords');
  await expect(page.getByLabel('paste a list')).toHaveValue(passwords);
  await expect(addButton(page)).toHaveCount(0);
  expect(await extension.api.importStatus({ accountId })).toEqual({ files: [], groups: [], batches: [] });
  await expectAccessible(page);
});

test('says why fewer were added than were ticked', async ({ extension, accountId }) => {
  const page = await openImport(extension, accountId);
  const said = [
    'Remember that I keep bees.',
    'Remember that I play the cello.',
    'Forget what I said about bees.',
  ];
  await pick(page, json([claudeChat(said)]));
  await expect(page.getByRole('checkbox', { name: 'I keep bees' })).toBeChecked();
  await add(page);
  await expect(page.locator('.import-outcome')).toContainText('1 more that you ticked was');
});

test('a pasted list and a dropped file are kept word for word, and the three exports download', async ({
  extension,
  accountId,
}) => {
  const page = await openImport(extension, accountId);
  await page.getByLabel('paste a list').fill('- <b>I keep bees</b>\n- =1+1 is my motto');
  await page.getByRole('button', { name: 'Read list' }).click();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File(['\ufeff我的记忆;\r\n;\r\n内容;类型\r\n我住在成都;背景\r\n'], 'list.csv'),
    );
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await add(page);
  const texts = ['<b>I keep bees</b>', '=1+1 is my motto', '我住在成都'];
  expect((await storedTexts(extension, accountId)).sort()).toEqual(texts);

  expect(await (await download(page, 'Export CSV')).text()).toContain(`"'=1+1 is my motto"`);
  expect(await (await download(page, 'Export Markdown')).text()).toContain('我住在成都');
  await extension.api.updateSettings({ tokenBudget: 250 });
  const backup = await download(page, 'Export backup');
  await expect(page.getByText('Last backup')).toBeVisible();

  const fresh = await openImport(extension, crypto.randomUUID());
  await pick(fresh, backup);
  await add(fresh);
  expect(await (await download(fresh, 'Export backup')).text()).toBe(await backup.text());
});

test('in a new profile a backup waits for an account, then brings its settings', async ({
  extension,
  accountId,
  launch,
}) => {
  await extension.api.addMemory({ accountId, text: 'I keep bees.' });
  await extension.api.updateSettings({ tokenBudget: 250 });
  const backup = await download(await openImport(extension, accountId), 'Export backup');

  const fresh = await launch();
  const page = await fresh.openPage('welcome.html');
  await page.getByRole('button', { name: 'Turn on memory' }).click();
  await pick(page, backup);
  await expect(page.getByText('Waiting for an account')).toBeVisible();
  await fresh.api.enter({ accountId });
  await add(page);
  expect(await storedTexts(fresh, accountId)).toEqual(['I keep bees.']);
  expect((await fresh.api.overview()).settings.tokenBudget).toBe(250);
});

test('the API reads an import only once its cost is accepted, waits out a rate limit, and never sees a secret', async ({
  extension,
  accountId,
  site,
}) => {
  // The local judge keeps nothing of a plain request, so only the API can have found this.
  const quote = 'how rainbows form';
  const anthropic = new AnthropicStandIn();
  anthropic.answer({ status: 429, retryAfter: 1 }, { findings: [{ quote }] });
  site.anthropic = anthropic.listener;
  await allowApi(extension);
  await extension.api.testClaudeKey({ key: GOOD_KEY });
  await extension.api.switchClaude({ accountId, isOn: true });
  const page = await openImport(extension, accountId);
  await pick(page, json([claudeChat([`Explain ${quote}.`, 'My password is Zx81Qp!hunter2'])]));
  await expect(page.getByText(/for about \$0\.\d+/)).toBeVisible();
  expect(anthropic.prompts).toEqual([]);

  await page.getByRole('button', { name: 'Accept the cost' }).click();
  await expect(page.getByRole('checkbox', { name: quote })).toBeChecked();
  expect(anthropic.prompts).toHaveLength(2);
  expect(JSON.stringify(anthropic.prompts)).not.toContain('Zx81Qp');
  await extension.api.removeClaudeKey();
  expect(await extension.foreignRequests()).toContainEqual(like('api.anthropic.com'));
});

test('reading resumes after a cancel, a dead engine and a killed browser, with nothing lost or doubled', {
  tag: '@slow',
}, async ({ extension, accountId }) => {
  test.slow();
  const patiently = expect.configure({ timeout: 90_000 });
  const file = longFile();
  const staged = async () => (await extension.api.importStatus({ accountId })).files[0]?.done ?? 0;
  const passes = (done: number) => patiently.poll(staged, { intervals: [10] }).toBeGreaterThan(done);

  let page = await openImport(extension, accountId);
  // The reader is held after some batches, so that the faults fall inside the reading on any machine.
  const holdAfter = (batches: number) =>
    page.evaluate((allowed) => {
      const { postMessage } = Worker.prototype;
      let asked = 0;
      Worker.prototype.postMessage = function (...message) {
        // The first message asks who is in the file.
        if (asked++ <= allowed) return postMessage.apply(this, message);
        Worker.prototype.postMessage = postMessage;
      };
    }, batches);
  await holdAfter(2);
  await pick(page, file);
  await passes(0);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(addButton(page)).toHaveCount(0);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Pick the same file again')).toBeVisible();
  await expect(addButton(page)).toHaveCount(0);

  await holdAfter(9);
  await pick(page, file);
  await passes(CHATS_IN_LONG_FILE / 10);
  await extension.killEngine();
  await passes(CHATS_IN_LONG_FILE / 2);
  const crash = await extension.prepareCrash();
  await crash();
  await extension.restart();

  page = await openImport(extension, accountId);
  expect(await staged()).toBeGreaterThan(0);
  await pick(page, file);
  await patiently(page.getByText('600 Claude chats, 1,798 messages of yours')).toBeVisible();
  await add(page);
  expect(await storedTexts(extension, accountId)).toEqual([like('bees')]);
});

test('asks whose chats to read in a Team’s export, and refuses a table of passwords', async ({
  extension,
  accountId,
}) => {
  const page = await openImport(extension, accountId);
  const chatOf = (uuid: string, text: string) => ({ ...claudeChat([text]), account: { uuid } });
  const team = await zip({
    'conversations.json': [
      chatOf('ann', 'Remember that I keep bees.'),
      chatOf('bo', 'Remember that I keep goats.'),
    ],
    'users.json': ['Ann', 'Bo'].map((name) => ({ uuid: name.toLowerCase(), full_name: name })),
  });
  await pick(page, team);
  await page.getByLabel('Whose chats should be read?').selectOption('Bo');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Read these chats' }).click();
  await add(page);
  expect(await storedTexts(extension, accountId)).toEqual([like('goats')]);

  const table = 'name,url,username,password\nBank,https://bank.example,sam,mango';
  await page.getByLabel('Or paste a list').fill(table);
  await page.getByRole('button', { name: 'Read list' }).click();
  await expect(page.getByRole('alert')).toContainText('a table of passwords');
  await expect(page.getByLabel('Or paste a list')).toHaveValue(table);
});

test("an assistant's opener is shown apart and unticked, and a real lead-in stays with its bullets", async ({
  extension,
  accountId,
}) => {
  const page = await openImport(extension, accountId);
  const lines = [
    "Sure! Here's what I remember:\n\n- Lives in Leeds",
    'Bien sûr ! Voici ce que je sais de vous :\n\n- Vous avez deux chats',
    "Here are the foods I can't eat:\n- peanuts",
  ];
  await pick(page, new File([lines.join('\n\n')], 'list.txt'));
  await expect(page.getByRole('checkbox', { name: 'what I remember' })).not.toBeChecked();
  await add(page);
  expect((await storedTexts(extension, accountId)).toSorted()).toEqual([
    "Here are the foods I can't eat: peanuts",
    'Lives in Leeds',
    'Vous avez deux chats',
  ]);
});
