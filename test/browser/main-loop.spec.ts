import { ChatPage } from '../harness/chat-page';
import { LOOPS } from '../harness/loops';
import { expectSentWith, expectTurns, memoriesOf, UNRELATED, waitForPreview } from '../harness/memories';
import { expect, test } from '../harness/test';

for (const { generation, locale, told, kept, asked } of LOOPS) {
  test(`what is said in one chat arrives in the next (${generation}, ${locale})`, async ({
    site,
    extension,
    chat,
    accountId,
  }) => {
    site.set({ generation, locale, chatSwitchMs: 0 });
    await chat.open();
    expect(await chat.send(told)).toBe(told);
    await expectTurns(extension, accountId, 1);
    expect(await memoriesOf(extension, accountId)).toMatchObject([
      { state: 'active', sources: [{ chatId: chat.chatId, turn: 1, speaker: 'user' }] },
    ]);

    await chat.goTo('/new');
    await chat.type(asked);
    await waitForPreview(extension, chat);
    expectSentWith(await chat.submit(), kept, asked);
    await chat.waitForReply();
    const turns = await expectTurns(extension, accountId, 2);
    expect(turns[1].sent).toHaveLength(1);
    expect(await memoriesOf(extension, accountId)).toHaveLength(1);
    expect(site.received).toHaveLength(2);
  });
}

test('a memory outlasts a restart of the browser, and no other host is asked anything', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  const [{ told, kept, asked }] = LOOPS;
  await extension.foreignRequests();
  await chat.open();
  await chat.send(told);
  await expectTurns(extension, accountId, 1);
  expect(await extension.foreignRequests()).toEqual([]);

  await extension.restart();
  const later = await ChatPage.create(extension.context, site);
  await later.open();
  await later.type(asked);
  await waitForPreview(extension, later);
  expectSentWith(await later.submit('click'), kept, asked);
  await later.waitForReply();
  await later.open();
  expect(await later.send(UNRELATED)).toBe(UNRELATED);
  expect(await extension.foreignRequests()).toEqual([]);
});
