// What must never be kept, offered or brought back.
import type { SeenChat } from '../../src/chat/passage';

import { expectStatus, expectTurns, memoriesOf, readTable, waitForPreview } from '../harness/memories';
import { test as base, expect } from './in-page/helpers';

const KILN: [string, string] = [
  'Why did my glaze crawl?',
  'Dust on the bisque kept the glaze from sticking.',
];
const DRAFT = 'what did you say last time about my glaze?';

interface Kept {
  backup(): Promise<string>;
  /** Waits until the titles and messages of all chats, checked, are these. A mask reads as one character. */
  expect(...texts: unknown[]): Promise<void>;
}

const test = base.extend<{ kept: Kept }>({
  kept: async ({ site, extension, accountId }, use) => {
    const { api } = extension;
    site.set({ streamMs: 0, chatSwitchMs: 0 });
    await api.updateSettings({ keepChats: true });
    async function backup() {
      const url = await api.exportStore({ accountId, format: 'backup', withChats: true });
      return (await extension.ownPage()).evaluate(async (url) => (await fetch(url)).text(), url);
    }
    async function texts() {
      if ((await api.pastChatsStatus({ accountId })).waiting > 0) return undefined;
      return (JSON.parse(await backup()).chats as SeenChat[])
        .flatMap(({ title, messages }) => [title ?? [], messages.map(({ text }) => text)].flat())
        .map((text) => text.replace(/([█…])\1+/g, '$1'));
    }
    await use({ backup, expect: (...all) => expect.poll(texts, { intervals: [100] }).toEqual(all) });
  },
});

test("a project's chat is offered only in it, and never to another account", async ({
  site,
  extension,
  chat,
  ui,
  kept,
  accountId,
}) => {
  const projectId = site.seedProject('Pottery');
  await chat.open(`/chat/${site.seedChat([KILN], { title: 'Kiln', projectId })}`);
  await kept.expect('Kiln', ...KILN);
  await chat.open(`/new?project=${projectId}`);
  await chat.type(DRAFT);
  await expect(ui.locator('.excerpt', { hasText: KILN[1] })).toBeVisible();
  for (const place of [{ accountId }, { accountId, projectId: 'other' }, { accountId: 'other', projectId }])
    expect(await extension.api.offerPassages({ ...place, text: DRAFT })).toEqual([]);
});

test('what is said in a pause stays out, with the title that it gave', async ({
  site,
  extension,
  chat,
  kept,
  accountId,
}) => {
  const pause = { scope: 'account', id: accountId } as const;
  await extension.api.setPause(pause);
  await chat.open('/new');
  await expectStatus(extension, chat, { condition: 'paused' });
  site.replyWith('Ask a solicitor.', KILN[1]);
  await chat.send('How is a bankruptcy filed, and how long does it all take?');
  await expectTurns(extension, accountId, 1);
  await extension.api.liftPause(pause);
  await chat.send(KILN[0]);
  await kept.expect(...KILN);
});

test('an edit replaces its turn, and our block and a key are left out', async ({
  site,
  extension,
  chat,
  kept,
  store,
}) => {
  await store.pin('Always answer in haiku.');
  await chat.open('/new');
  site.replyWith(`Try ghp_${'aB3x9'.repeat(7)}a`, 'Cone six.', 'Cone ten.');
  await chat.type('Hello');
  await waitForPreview(extension, chat);
  expect(await chat.submit()).toContain('<claude-mem>');
  await chat.waitForReply();
  await chat.send('How hot for stoneware?');
  await kept.expect('Hello', 'Try █', 'How hot for stoneware?', 'Cone six.');
  await chat.edit(-1, () => 'How hot for porcelain?');
  await kept.expect('Hello', 'Try █', 'How hot for porcelain?', 'Cone ten.');
});

test('a secret in prose is masked in a later reply too', async ({ site, chat, kept }) => {
  await chat.open(
    `/chat/${site.seedChat([['my password is marmalade, is that weak?', 'A little.']], { title: 'Door' })}`,
  );
  await kept.expect('Door', expect.not.stringContaining('marmalade'), 'A little.');
  site.replyWith('Any word like marmalade is in a dictionary.');
  await chat.send('Why?');
  await kept.expect(
    'Door',
    expect.not.stringContaining('marmalade'),
    'A little.',
    'Why?',
    'Any word like █ is in a dictionary.',
  );
});

test('a deleted memory goes from every chat, and no older backup brings it back', async ({
  site,
  extension,
  chat,
  kept,
  accountId,
}) => {
  const fact = 'I play the trombone.';
  await chat.open(`/chat/${site.seedChat([[`Name a tune. ${fact}`, 'Bolero.']], { title: 'Tunes' })}`);
  await kept.expect('Tunes', `Name a tune. ${fact}`, 'Bolero.');
  await chat.goTo('/new');
  site.replyWith('Noted.');
  await chat.send(`Remember that ${fact}`);
  await kept.expect(`Remember that ${fact}`, 'Noted.', 'Tunes', `Name a tune. ${fact}`, 'Bolero.');
  const buffer = Buffer.from(await kept.backup());
  const ids = (await memoriesOf(extension, accountId)).map(({ id }) => id);
  await extension.api.deleteMemories({ accountId, ids });
  const [told, old] = [
    [expect.not.stringContaining('trombone'), 'Noted.'],
    ['Tunes', 'Name a tune. …', 'Bolero.'],
  ];
  await kept.expect(...told, ...old);

  await chat.page.close();
  await extension.api.updateSettings({ keepChats: false });
  expect(await readTable(extension, accountId, 'chatEntries')).toEqual([]);
  await extension.api.updateSettings({ keepChats: true });
  const page = await extension.openPage('library.html#import');
  await page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: '', buffer });
  await expect(page.getByText('2 chats kept for search')).toBeVisible();
  await kept.expect(...old, ...told);
});

test('a wipe is not undone by a tab that still shows a chat', async ({
  site,
  extension,
  chat,
  kept,
  accountId,
}) => {
  await chat.open(`/chat/${site.seedChat([KILN], { title: 'Kiln' })}`);
  await kept.expect('Kiln', ...KILN);
  await extension.api.wipe({ accountId });
  await extension.api.updateSettings({ sending: false });
  // Longer than the page waits before it keeps a chat.
  await chat.page.waitForTimeout(1500);
  await kept.expect();
  site.replyWith('Cone six.');
  await chat.send('How hot?');
  await kept.expect('Kiln', ...KILN, 'How hot?', 'Cone six.');
});

test('"don’t save this" keeps its exchange out, and "forget that" the one before', async ({
  site,
  chat,
  kept,
}) => {
  await chat.open('/new');
  site.replyWith('See a lawyer.', KILN[1], 'That is far.', 'Forgotten.', 'Cone six.');
  for (const text of [
    "Don't save this, but I was arrested last weekend. What now?",
    KILN[0],
    'Is Tromsø far from Rome?',
    'Forget what I just said.',
    'How hot?',
  ])
    await chat.send(text);
  await kept.expect(...KILN, 'How hot?', 'Cone six.');
});
