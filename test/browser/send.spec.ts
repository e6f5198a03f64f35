import type { ChatPage } from '../harness/chat-page';
import {
  expectSentWith,
  expectStatus,
  expectTurns,
  FACT,
  partsOf,
  QUESTION,
  textsOf,
  UNRELATED,
  waitForPreview,
} from '../harness/memories';
import { test } from '../harness/primed';
import { expect } from '../harness/test';

const expectDraft = (chat: ChatPage, text: string) =>
  expect.poll(() => chat.draft(), { intervals: [10] }).toBe(text);

const METHODS = {
  'the editor': {},
  'its nodes': { editorProperty: false },
  'editing commands': { editorProperty: false, acceptsDomWrites: false },
};

for (const [method, switches] of Object.entries(METHODS)) {
  test(`through ${method}, the text after the block is exactly the user's`, async ({ chat, primed }) => {
    const text = `  ${QUESTION}\n\n  two  spaces,\ta tab, <b>&amp;</b> 🚤 中文 \n`;
    await primed.open(switches);
    await primed.draft(text);
    await chat.submit();
    await primed.expectSentOnce(text);
  });

  test(`through ${method}, Enter in a narrow window breaks the line at the caret and leaves no block`, async ({
    chat,
    site,
    primed,
  }) => {
    await chat.page.setViewportSize({ width: 500, height: 720 });
    await primed.open(switches);
    await primed.draft(`${QUESTION} Thanks`);
    for (const _ of 'Thanks') await chat.page.keyboard.press('ArrowLeft');
    await chat.page.keyboard.press('Enter');
    await chat.page.keyboard.type('Many ');
    await expectDraft(chat, `${QUESTION} \nMany Thanks`);
    expect(site.prompts).toEqual([]);
  });
}

for (const [start, editorProperty] of [
  ['- ', true],
  ['- ', false],
  ['``` ', true],
  ['``` ', false],
] as const) {
  test(`a draft that starts with "${start}" goes as it would without us (editor: ${editorProperty})`, async ({
    extension,
    accountId,
    chat,
    primed,
  }) => {
    const write = async () => {
      await chat.typeKeys(start);
      await chat.type(`${QUESTION}\nand her draught`);
    };
    // Recall doesn't read code.
    await extension.api.updateMemories({
      accountId,
      filter: { state: 'active' },
      patch: { delivery: 'pinned' },
    });
    await primed.open({ editorProperty });
    await write();
    await waitForPreview(extension, chat);
    const prompt = await chat.submit('click');
    await chat.waitForReply();
    await extension.api.updateSettings({ sending: false, saving: false });
    await expectStatus(extension, chat, { condition: 'off' });
    await write();
    expectSentWith(prompt, FACT, await chat.submit('click'));
  });
}

test('if no method of insertion reads back, the draft goes bare and the tab says so', async ({
  extension,
  chat,
  primed,
}) => {
  await primed.open({ editorProperty: false, acceptsDomWrites: false });
  await chat.typeKeys('- ');
  await primed.draft();
  expect(await chat.submit('click')).toBe(`- ${QUESTION}`);
  await expectStatus(extension, chat, { condition: 'broken', broken: ['insert'] });
});

test('with nothing to add, the site gets the real event', async ({ extension, accountId, chat, primed }) => {
  await primed.open({ acceptsSyntheticSend: false });
  await extension.waitForModels();
  await primed.draft();
  // The count falls to zero only once the new, empty answer has come.
  await extension.api.deleteMemories({ accountId, filter: { state: 'active' } });
  await expectStatus(extension, chat, { count: 0 });
  expect(await chat.submit()).toBe(QUESTION);
});

test('Enter that confirms an IME candidate, and Shift+Enter, send nothing', async ({
  chat,
  site,
  primed,
}) => {
  await primed.open();
  await primed.draft();
  const session = await chat.page.context().newCDPSession(chat.page);
  await session.send('Input.imeSetComposition', { text: 'xie', selectionStart: 3, selectionEnd: 3 });
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: '谢' });
  await chat.page.keyboard.press('Shift+Enter');
  await primed.draft('ok');
  expect(site.prompts).toEqual([]);
  await chat.submit();
  await primed.expectSentOnce(`${QUESTION}谢\nok`);
});

test('Enter picks from the slash menu, and a command goes with no block', async ({ chat, site, primed }) => {
  await primed.open();
  await chat.typeKeys('/rev');
  await chat.page.keyboard.press('Enter');
  await expectDraft(chat, '/review ');
  await chat.send(QUESTION);
  expect(site.prompts).toEqual([`/review ${QUESTION}`]);
});

test('50,000 characters go whole, though Send enables late', async ({ chat, primed }) => {
  const text = `${'lorem ipsum dolor sit amet\n'.repeat(1852)}${QUESTION}`;
  await primed.open({ attachPasteAt: 100_000, sendEnableMs: 300, editorProperty: false });
  await chat.composer.focus();
  await chat.paste(text.slice(0, -QUESTION.length));
  await primed.draft();
  await chat.submit();
  await primed.expectSentOnce(text);
});

test('an attachment alone goes with no block', async ({ chat, site, primed }) => {
  await primed.open();
  await chat.composer.focus();
  await chat.paste(`${QUESTION} `.repeat(200));
  expect(await chat.submit()).toBe('');
  expect(site.received[0].attachments).toHaveLength(1);
});

test('a double Enter sends once', async ({ chat, primed }) => {
  await primed.open({ sendEnableMs: 200 });
  await primed.draft();
  await chat.page.keyboard.press('Enter');
  await chat.page.keyboard.press('Enter');
  await primed.expectSentOnce();
});

test('what is typed after Enter stays out of the message, and is kept', async ({ chat, site, primed }) => {
  await primed.open({ sendEnableMs: 300 });
  await primed.draft();
  const prompt = await chat.promptAfter(async () => {
    await chat.page.keyboard.press('Enter');
    await chat.page.keyboard.type('And next');
  });
  expectSentWith(prompt, FACT, QUESTION);
  await expectDraft(chat, 'And next');
  expect(site.prompts).toHaveLength(1);
});

test('Enter while a reply streams is dropped, and the draft is left as it was', async ({
  chat,
  site,
  primed,
}) => {
  await primed.open();
  const release = site.holdReplies();
  await chat.type(UNRELATED);
  await chat.submit();
  await primed.draft();
  // An Enter that is held for a moment must reach the site before the reply ends.
  await chat.composer.evaluate((composer) =>
    composer.addEventListener('keydown', () => document.body.setAttribute('data-pressed', '')),
  );
  await chat.page.keyboard.press('Enter');
  await chat.page.locator('body[data-pressed]').waitFor({ state: 'attached' });
  await expectDraft(chat, QUESTION);
  release();
  await chat.waitForReply();
  expectSentWith(await chat.submit(), FACT, QUESTION);
  expect(site.prompts).toHaveLength(2);
});

test('a message queued behind a reply carries its block, and is captured when it goes', async ({
  extension,
  accountId,
  chat,
  site,
  primed,
}) => {
  await primed.open({ enterWhileStreaming: 'queue' });
  const release = site.holdReplies();
  await chat.type(UNRELATED);
  await chat.submit();
  await primed.draft();
  await chat.part('send').click();
  await expectDraft(chat, '');
  expectSentWith(await chat.promptAfter(async () => release()), FACT, QUESTION);
  expect(await expectTurns(extension, accountId, 2)).toMatchObject([{ turn: 1 }, { turn: 2, sent: [{}] }]);
});

test('a rejected send comes back without the block, and its retry has one', async ({
  extension,
  accountId,
  chat,
  site,
  primed,
}) => {
  await primed.open({ acceptMs: 200, editorProperty: false });
  site.rejectNext();
  await primed.draft();
  await chat.submit();
  await chat.page.getByRole('alert').waitFor();
  await expectDraft(chat, QUESTION);
  await chat.composer.click();
  await waitForPreview(extension, chat);
  expectSentWith(await chat.submit(), FACT, QUESTION);
  await chat.waitForReply();
  await expectTurns(extension, accountId, 1);
});

test('a send that the site refuses leaves the draft, even after a reload', async ({ chat, site, primed }) => {
  await primed.open({ refusesSends: true });
  await primed.draft();
  await chat.page.keyboard.press('Enter');
  await primed.open({ refusesSends: false });
  await expectDraft(chat, QUESTION);
  expect(site.prompts).toEqual([]);
});

test('where a replay is ignored, the next Enter goes through by itself', async ({ chat, primed }) => {
  await primed.open({ acceptsSyntheticSend: false });
  await primed.draft();
  await chat.page.keyboard.press('Enter');
  await expectDraft(chat, QUESTION);
  await chat.submit();
  await primed.expectSentOnce();
});

test("the block goes though the site's state lags its editor", async ({ chat, primed }) => {
  await primed.open({ stateLagMs: 80, editorProperty: false });
  await primed.draft();
  await chat.submit();
  await primed.expectSentOnce();
});

for (const switches of [{ locale: 'ja' }, { locale: 'de', renamed: 'roles' }] as const) {
  test(`Send is found with no test id (${Object.values(switches)})`, async ({ chat, primed }) => {
    await primed.open({ generation: 'legacy', sendHasTestId: false, ...switches });
    await primed.draft();
    await chat.submit('click');
    await primed.expectSentOnce();
  });
}

test('Send is found with no test id when an empty box only disables it', async ({ chat, primed }) => {
  await primed.open({
    generation: 'legacy',
    sendHasTestId: false,
    locale: 'de',
    renamed: 'roles',
    sendWhenEmpty: 'disabled',
  });
  await primed.draft();
  await chat.submit('click');
  await primed.expectSentOnce();
});

test("the site's suggestion in the empty box is neither sent nor saved", async ({
  extension,
  accountId,
  chat,
  primed,
}) => {
  await primed.open({ suggestion: 'Remember that I keep bees.' });
  await expect(chat.page.getByText('I keep bees')).toBeAttached();
  await chat.composer.focus();
  await chat.page.keyboard.press('Enter');
  await primed.draft();
  await chat.submit();
  await primed.expectSentOnce();
  await expectTurns(extension, accountId, 1);
  expect(await textsOf(extension, accountId)).toEqual([FACT]);
});

test("another extension's Enter for a newline and Ctrl+Enter to send both hold", async ({
  extension,
  chat,
  site,
  primed,
}) => {
  await primed.open();
  await chat.page.evaluate(() => {
    const remap = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !event.isTrusted) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      const init = { key: 'Enter', shiftKey: !event.ctrlKey, bubbles: true, cancelable: true };
      event.target?.dispatchEvent(new KeyboardEvent('keydown', init));
    };
    document.addEventListener('keydown', remap, true);
  });
  await extension.waitForModels();
  await primed.draft();
  await chat.page.keyboard.press('Enter');
  await expectDraft(chat, `${QUESTION}\n`);
  await primed.draft('ok');
  expect(site.prompts).toEqual([]);
  await chat.page.keyboard.press('Control+Enter');
  await primed.expectSentOnce(`${QUESTION}\nok`);
});

test('a block that the user pasted is theirs, and gets no second one', async ({ chat, primed }) => {
  const text = `<claude-mem>\n[m1 context] An old note. (2026-01-02, 0.90)\n</claude-mem>\n\n${QUESTION}`;
  await primed.open();
  await chat.composer.focus();
  await chat.paste(text);
  expect(await chat.submit()).toBe(text);
});

test('messages sent as fast as they can be typed each go once, unchanged', async ({
  extension,
  accountId,
  chat,
  site,
  primed,
}) => {
  const texts = [QUESTION, 'ok', 'ok', UNRELATED, 'Is Petrel a good name for a sailboat?'];
  await primed.open({ generation: 'legacy' });
  for (const text of texts) await chat.send(text);
  expect(site.prompts.map((prompt) => partsOf(prompt).text)).toEqual(texts);
  const turns = await expectTurns(extension, accountId, texts.length);
  expect(turns.map(({ turn }) => turn)).toEqual([1, 2, 3, 4, 5]);
});

for (const switches of [{}, { editorProperty: false }, { sendEnableMs: 100 }]) {
  test(`later messages of a page carry their block too (${JSON.stringify(switches)})`, async ({
    extension,
    accountId,
    chat,
    primed,
  }) => {
    await primed.open({ chatSwitchMs: 0, ...switches });
    for (const count of [1, 2]) {
      await primed.draft();
      expectSentWith(await chat.submit(), FACT, QUESTION);
      await expectTurns(extension, accountId, count);
      await chat.goTo('/new');
    }
  });
}
