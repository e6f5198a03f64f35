import { bundleSurvey } from '../../scripts/survey-bundle';
import { expectStatus, expectTurns, QUESTION, statusOf } from '../harness/memories';
import { test } from '../harness/primed';
import { expect } from '../harness/test';

for (const [generation, renamed] of [
  ['merged', 'test-ids'],
  ['legacy', 'test-ids'],
  ['merged', 'all'],
  ['legacy', 'roles'],
] as const) {
  test(`with ${renamed} renamed (${generation}), memories still go and turns are still captured`, async ({
    extension,
    accountId,
    chat,
    primed,
  }) => {
    await primed.open({ generation, renamed });
    await primed.draft();
    await chat.submit();
    await primed.expectSentOnce();
    const { chatId } = chat;
    // Where no row can be read, a turn counts once it has stayed sent for a while, or its chat is left.
    await chat.goTo('/new');
    expect(await expectTurns(extension, accountId, 1)).toMatchObject([{ chatId, sent: [{}] }]);
  });
}

for (const generation of ['merged', 'legacy'] as const) {
  test(`with each selector lost in turn, the page reads the same (${generation})`, async ({ site, chat }) => {
    site.set({ generation });
    await chat.open(
      `/chat/${site.seedChat(
        [
          ['First question', 'First answer'],
          ['Second question', 'Second answer'],
        ],
        { projectId: site.seedProject('Harbour') },
      )}`,
    );
    await chat.type('A draft');
    const readings = await chat.page.evaluate<Record<string, unknown>>(`${await bundleSurvey()};
      Object.fromEntries(Object.values(adapter.SELECTORS).flatMap((selectors) => selectors.map((selector, index) => {
        selectors[index] = '#renamed';
        // The composer is remembered for as long as it is live.
        const composer = document.querySelector('[data-stand-in=composer]');
        composer.hidden = true;
        adapter.surveyPage();
        composer.hidden = false;
        const { draft, messages } = adapter.surveyPage();
        selectors[index] = selector;
        return [selector, { draft, messages }];
      })))`);
    const messages = [
      { speaker: 'user', turn: 1, text: 'First question' },
      { speaker: 'claude', turn: 1, text: 'First answer' },
      { speaker: 'user', turn: 2, text: 'Second question' },
      { speaker: 'claude', turn: 2, text: 'Second answer' },
    ];
    expect(Object.keys(readings).length).toBeGreaterThan(30);
    for (const [selector, reading] of Object.entries(readings)) {
      expect(reading, `without ${selector}`).toEqual({ draft: 'A draft', messages });
    }
  });
}

test('a page that cannot be read still chats, and its report holds nothing private', async ({
  site,
  extension,
  accountId,
  chat,
}) => {
  site.set({ renamed: 'roles' });
  const chatId = site.seedChat([['My private question', 'A private answer']], { title: 'Private title' });
  await chat.page.addInitScript(() => {
    // Every selector of the composer needs this attribute, which design mode makes needless.
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (name !== 'contenteditable') setAttribute.call(this, name, value);
    };
  });
  await chat.open(`/chat/${chatId}`);
  await chat.page.evaluate(() => {
    document.designMode = 'on';
  });
  await chat.composer.click();
  await chat.page.keyboard.insertText(QUESTION);
  await expectStatus(extension, chat, { condition: 'broken', broken: ['composer', 'transcript'] });
  const { report = '' } = (await statusOf(extension, chat)) ?? {};
  expect(report).toContain('composer: 0 0 0 0');
  expect(report).not.toMatch(new RegExp(`private|Petrel|${chatId}|${accountId}`, 'i'));
  expect(await chat.promptAfter(() => chat.part('send').click())).toBe(QUESTION);
});
