// Where a tab is: its project, incognito, and the back/forward cache.
import { ChatPage } from '../harness/chat-page';
import { Extension } from '../harness/extension';
import { button } from '../harness/locators';
import {
  expectSentWith,
  expectStatus,
  expectTurns,
  FACT,
  KEPT,
  memoriesOf,
  QUESTION,
  TOLD,
  textsOf,
  UNRELATED,
} from '../harness/memories';
import { test } from '../harness/primed';
import { expect } from '../harness/test';

async function learnt(extension: Extension, accountId: string) {
  await expectTurns(extension, accountId, 1);
  const memories = (await memoriesOf(extension, accountId)).filter(({ text }) => text !== FACT);
  return memories.map(({ text, state, projectId }) => ({ text, state, projectId }));
}

for (const switches of [
  { header: 'chat-header' },
  { header: 'chat-header', breadcrumbMs: 1200, generation: 'legacy' },
  { header: 'page-header', generation: 'legacy' },
  { header: 'plain' },
  { renamed: 'test-ids' },
] as const) {
  test(`an old chat's facts go to its project, or to none (${Object.values(switches)})`, {
    tag: '@slow',
  }, async ({ site, extension, accountId, chat, primed }) => {
    const projectId = site.seedProject('Harbour');
    const outside = site.seedChat([UNRELATED]);
    await primed.open(switches, `/chat/${site.seedChat([UNRELATED], { projectId })}`);
    await chat.send(TOLD);
    expect(await learnt(extension, accountId)).toEqual([{ text: KEPT, state: 'active', projectId }]);

    await chat.goTo(`/chat/${outside}`);
    await chat.send('Remember that I keep bees.');
    await expectTurns(extension, accountId, 2);
    const bees = (await memoriesOf(extension, accountId)).find(({ text }) => text.includes('bees'));
    expect([bees?.state, bees?.projectId]).toEqual(['active', undefined]);
  });
}

test('a chat begun at /new?project= is in that project from its first draft', async ({
  site,
  extension,
  accountId,
  chat,
  primed,
}) => {
  const projectId = site.seedProject('Harbour');
  await primed.open({ header: 'none' }, `/new?project=${projectId}`);
  await expectStatus(extension, chat, { tab: { accountId, projectId } });
  await chat.send(TOLD);
  expect(await learnt(extension, accountId)).toEqual([{ text: KEPT, state: 'active', projectId }]);
});

test.describe("where a chat's project can't be told", () => {
  test('its facts wait for review, and the page says why', async ({
    site,
    extension,
    accountId,
    chat,
    ui,
    primed,
  }) => {
    const chatId = site.seedChat([UNRELATED], { projectId: site.seedProject('Harbour') });
    await primed.open({ header: 'none', generation: 'legacy' }, `/chat/${chatId}`);
    await chat.send(TOLD);
    expect(await learnt(extension, accountId)).toEqual([{ text: KEPT, state: 'pending' }]);
    await expect(ui.getByRole('status')).toContainText('which project');

    await button(ui, 'Memory menu').click();
    await button(ui, 'Remember from this chat').click();
    await expect(ui.getByRole('status')).toContainText('Nothing was saved');
    expect(await learnt(extension, accountId)).toEqual([{ text: KEPT, state: 'pending' }]);
  });

  test('nothing is saved while any project is paused', async ({
    site,
    extension,
    accountId,
    chat,
    primed,
  }) => {
    const projectId = site.seedProject('Harbour');
    await extension.api.setPause({ scope: 'project', id: projectId });
    await primed.open({ header: 'none' }, `/chat/${site.seedChat([UNRELATED], { projectId })}`);
    await chat.send(TOLD);
    expect(await learnt(extension, accountId)).toEqual([]);
  });
});

for (const generation of ['merged', 'legacy'] as const) {
  for (const leave of ['open', 'goTo'] as const) {
    test(`incognito gets nothing, and its leftover key stops no later chat (${generation}, ${leave})`, async ({
      extension,
      accountId,
      chat,
      primed,
    }) => {
      const text = `${QUESTION} ${TOLD}`;
      await primed.open({ generation, keepsIncognitoKey: true });
      await chat.goTo('/new?incognito');
      expect([await chat.send(text), await chat.send(text)]).toEqual([text, text]);
      await expect(chat.page).toHaveURL(generation === 'merged' ? /chat\/.+\?incognito/ : /new\?incognito/);
      await expectStatus(extension, chat, { condition: 'ignored' });
      // The key names the chat, should the query go.
      await chat.page.evaluate(() => history.replaceState(null, '', location.pathname));
      expect(await chat.send(text)).toBe(text);

      await chat[leave]('/new');
      await expectStatus(extension, chat, { condition: 'on' });
      await primed.draft();
      expectSentWith(await chat.submit(), FACT, QUESTION);
      expect(await expectTurns(extension, accountId, 1)).toMatchObject([{ turn: 1, sent: [{}] }]);
      expect(await textsOf(extension, accountId)).toEqual([FACT]);
    });
  }
}

test('a page that comes back from the back/forward cache hears the engine again', async ({
  site,
  accountId,
}) => {
  site.set({ isCacheable: true });
  const extension = await Extension.launch(site, { backForwardCache: true });
  try {
    await extension.api.updateSettings({ consented: true });
    const chat = await ChatPage.create(extension.context, site);
    await chat.open();
    await expectStatus(extension, chat, { condition: 'on' });
    await chat.page.evaluate(() => {
      addEventListener('pageshow', ({ persisted }) => {
        document.title = `restored: ${persisted}`;
      });
      location.assign('/code');
    });
    await chat.page.waitForURL(/code/);
    await extension.api.setPause({ scope: 'account', id: accountId });
    await chat.page.evaluate(() => history.back());
    const titles = async () =>
      (await extension.ownPage()).evaluate(
        'chrome.tabs.query({}).then((tabs) => tabs.map((tab) => tab.title))',
      );
    await expect.poll(titles).toContain('restored: true');
    await expectStatus(extension, chat, { condition: 'paused' });
    await extension.api.liftPause({ scope: 'account', id: accountId });
    await expectStatus(extension, chat, { condition: 'on' });
  } finally {
    await extension.close();
  }
});
