import { ChatPage } from '../harness/chat-page';
import {
  expectStatus,
  expectTurns,
  FACT,
  KEPT,
  memoriesOf,
  partsOf,
  QUESTION,
  storedTexts,
  TOLD,
  textsOf,
  UNRELATED,
} from '../harness/memories';
import { test } from '../harness/primed';
import { expect } from '../harness/test';

for (const generation of ['merged', 'legacy'] as const) {
  test(`old chats, retries, reloads and a second tab add nothing (${generation})`, { tag: '@slow' }, async ({
    site,
    extension,
    chat,
    accountId,
  }) => {
    site.set({ generation, rowAttributesMs: 150, chatSwitchMs: 100 });
    const old = site.seedChat(Array.from({ length: 30 }, (_, n) => `Remember that my lucky number is ${n}.`));
    // Until its rows have their attributes, nothing says how long a virtualised chat is.
    const numbered = ({ page }) => generation === 'merged' && page.locator('[data-index]').first().waitFor();
    await chat.open(`/chat/${old}`);
    await numbered(chat);
    await chat.send(TOLD);
    await expectTurns(extension, accountId, 1);
    await chat.promptAfter(() => chat.part('retry').last().click());
    await chat.waitForReply();
    await chat.part('scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
    await chat.goTo('/new');
    await chat.goTo(`/chat/${old}`);
    await chat.open(`/chat/${old}`);
    const second = await ChatPage.create(extension.context, site);
    await second.open(`/chat/${old}`);
    await numbered(second);
    await second.send(UNRELATED);

    expect(await expectTurns(extension, accountId, 2)).toMatchObject([
      { chatId: old, turn: 31 },
      { chatId: old, turn: 32 },
    ]);
    expect(await textsOf(extension, accountId)).toEqual([KEPT]);
  });

  test(`an edit replaces its turn, and keeps its one block (${generation})`, async ({
    extension,
    chat,
    accountId,
    primed,
  }) => {
    await primed.open({ generation });
    await primed.draft(`${QUESTION}\n${TOLD}`);
    const first = await chat.submit();
    const [original] = await expectTurns(extension, accountId, 1);
    const edited = await chat.edit(0, (text) => text.replace('trombone', 'clarinet'));

    expect(edited).toBe(first.replace('trombone', 'clarinet'));
    expect(await expectTurns(extension, accountId, 2)).toMatchObject([
      { abandoned: true },
      { turn: 1, sent: [{ memoryId: original.sent[0].memoryId }] },
    ]);
    expect((await storedTexts(extension, accountId)).sort()).toEqual([
      expect.stringContaining('clarinet'),
      FACT,
    ]);
  });
}

test('pasted words and unsent drafts are not remembered, and typed ones are', async ({
  extension,
  chat,
  accountId,
}) => {
  await chat.open();
  await chat.type('Remember that I never sent this.');
  await chat.page.keyboard.press('ControlOrMeta+A');
  await chat.typeKeys(TOLD);
  await chat.page.keyboard.press('Shift+Enter');
  await chat.paste('I am a dentist. I live in Oslo.');
  await chat.submit();
  await expectTurns(extension, accountId, 1);
  expect(await storedTexts(extension, accountId)).toEqual([expect.stringMatching(/I play the trombone\.?$/)]);
});

test('pasted words stay pasted in an edit after a reload', async ({ extension, chat, accountId }) => {
  await chat.open();
  await chat.typeKeys('How shuold I reply?');
  await chat.page.keyboard.press('Shift+Enter');
  await chat.paste('Hi Tom, thanks. Please remember that I live in Oslo.');
  await chat.submit();
  await chat.waitForReply();
  await expectTurns(extension, accountId, 1);
  await chat.open(`/chat/${chat.chatId}`);
  await chat.part('edit').click();
  await chat.part('edit-box').press('ControlOrMeta+Home');
  await chat.page.keyboard.type('Quick. ');
  await chat.promptAfter(() => chat.part('save-edit').click());
  const [first, edited] = await expectTurns(extension, accountId, 2);
  const lengths = [first, edited].map(({ pasted }) => pasted.map(([from, to]) => to - from));
  expect(lengths).toEqual([[52], [52]]);
  const memories = await memoriesOf(extension, accountId);
  expect(memories.filter(({ state }) => state === 'active')).toEqual([]);
});

test('a draft that Enter did not send, and that is then deleted, is not captured', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  site.set({ refusesSends: true });
  await chat.open(`/chat/${site.seedChat([UNRELATED])}`);
  await chat.type(TOLD);
  await chat.page.keyboard.press('Enter');
  await chat.page.keyboard.press('ControlOrMeta+A');
  await chat.page.keyboard.press('Backspace');
  site.set({ refusesSends: false });
  await chat.open();
  await chat.send(UNRELATED);
  await expectTurns(extension, accountId, 1);
  expect(await textsOf(extension, accountId)).toEqual([]);
});

test('what is typed before the page hydrates is the user’s own', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  site.set({ hydrateMs: 700 });
  await chat.page.goto('https://claude.ai/new');
  await chat.page.locator('#static-composer-input').fill(TOLD);
  await chat.part('ready').waitFor();
  expect(await chat.submit()).toBe(TOLD);
  await expectTurns(extension, accountId, 1);
  expect(await textsOf(extension, accountId)).toEqual([KEPT]);
});

test('a message with code, a quote and a list is matched to its row, and its reply follows', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  site.replyWith('A reply of exactly forty characters, see');
  await chat.open();
  await chat.send('Look at `this`:\n```python\nprint(1)\n```\n> quoted\n- one\n- two');
  await expect.poll(() => expectTurns(extension, accountId, 1)).toMatchObject([{ replyTokens: 10 }]);
});

test('a turn is kept though its tab crashes before the reply', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  site.set({ generation: 'legacy' });
  site.replyWith('');
  const release = site.holdReplies();
  const chatId = site.seedChat([UNRELATED]);
  await chat.open(`/chat/${chatId}`);
  await expectStatus(extension, chat, { condition: 'on' });
  await chat.type(TOLD);
  await chat.submit();
  await expect(chat.part('user-text')).toHaveCount(2);
  await expectStatus(extension, chat, { condition: 'on' });
  const session = await extension.context.newCDPSession(chat.page);
  session.send('Page.crash').catch(() => {});
  expect(await expectTurns(extension, accountId, 1)).toMatchObject([{ chatId, turn: 2 }]);
  release();
});

test('a first turn keeps its chat, however soon the tab moves on to a new one', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  site.set({ generation: 'legacy' });
  await chat.open();
  await chat.type(TOLD);
  // As a shortcut does: with no click on a link.
  await chat.page.evaluate(() => {
    const pushState = history.pushState.bind(history);
    history.pushState = (state, unused, path) => {
      pushState(state, unused, path);
      document.body.dataset.leftChat = location.pathname.slice('/chat/'.length);
      queueMicrotask(() => {
        pushState(null, '', '/new');
        dispatchEvent(new PopStateEvent('popstate'));
      });
    };
  });
  await chat.submit();
  const turns = await expectTurns(extension, accountId, 1);
  expect(turns).toMatchObject([{ chatId: await chat.page.locator('body').getAttribute('data-left-chat') }]);
});

test('a memory from a project stays in that project', async ({
  site,
  extension,
  chat,
  accountId,
  primed,
}) => {
  const projectId = site.seedProject('Harbour');
  const inProject = site.seedChat([UNRELATED], { projectId });
  const outside = site.seedChat([UNRELATED]);
  const asked = 'Which instrument do I play, and where is my sailboat Petrel moored?';
  await primed.open({}, `/project/${projectId}`);
  await chat.send(TOLD);
  await expectTurns(extension, accountId, 1);
  expect(await memoriesOf(extension, accountId)).toContainEqual(
    expect.objectContaining({ text: KEPT, projectId }),
  );

  await chat.goTo(`/chat/${inProject}`);
  await expectStatus(extension, chat, { tab: { accountId, chatId: inProject, projectId } });
  await primed.draft('Which instrument do I play?');
  expect(await chat.submit()).toContain('trombone');
  await chat.waitForReply();

  await chat.goTo(`/chat/${outside}`);
  await primed.draft(asked);
  const { block } = partsOf(await chat.submit());
  expect(block).toContain(FACT);
  expect(block).not.toContain('trombone');
});

test('a tab whose account changed does nothing until it is reloaded', async ({
  site,
  extension,
  chat,
  accountId,
  primed,
}) => {
  const other = crypto.randomUUID();
  await primed.open();
  await primed.draft(`${QUESTION} ${TOLD}`);
  await chat.switchAccount(other);
  expect(await chat.submit()).toBe(`${QUESTION} ${TOLD}`);
  await expectStatus(extension, chat, { condition: 'account-changed' });

  await primed.open();
  expect(await chat.send(QUESTION)).toBe(QUESTION);
  await expectTurns(extension, other, 1);
  await expectTurns(extension, accountId, 0);
  expect(site.received).toHaveLength(2);
});

test('incognito, other products and a missing account get nothing', async ({
  site,
  extension,
  chat,
  accountId,
  primed,
}) => {
  const text = `${QUESTION} ${TOLD}`;
  await primed.open({ chatSwitchMs: 0 });
  await chat.goTo('/new?incognito');
  expect(await chat.send(text)).toBe(text);
  await expectStatus(extension, chat, { condition: 'ignored' });

  const other = await ChatPage.create(extension.context, site);
  await other.open('/code');
  await other.type(text);
  await expectStatus(extension, other, { condition: 'ignored', count: 0 });
  site.accountId = undefined;
  await other.open();
  expect(await other.send(text)).toBe(text);

  site.accountId = accountId;
  await other.open();
  await other.send(UNRELATED);
  await expectTurns(extension, accountId, 1);
  expect(await textsOf(extension, accountId)).toEqual([FACT]);
});

test.describe('before consent', () => {
  test.use({ consented: false });

  test('nothing is stored, and an open tab starts once it is given', async ({
    extension,
    chat,
    accountId,
  }) => {
    await chat.open();
    expect(await chat.send('Remember that I said this too early.')).toBe(
      'Remember that I said this too early.',
    );
    await expectStatus(extension, chat, { condition: 'off' });
    expect((await extension.api.overview()).accounts.map(({ id }) => id)).not.toContain(accountId);

    await extension.api.updateSettings({ consented: true });
    await expectStatus(extension, chat, { condition: 'on' });
    await chat.send(TOLD);
    await expectTurns(extension, accountId, 1);
    expect(await textsOf(extension, accountId)).toEqual([KEPT]);
  });
});
