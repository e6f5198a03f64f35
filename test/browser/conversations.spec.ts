// What the engine decides over several turns, seen from the chat: the life of a memory, and what each block holds.
import {
  expectStatus,
  expectTurns,
  memoriesOf,
  partsOf,
  storedTexts,
  TOLD,
  waitForPreview,
} from '../harness/memories';
import { test as base, expect } from '../harness/test';
import { DAY, seedStore } from './ui/store';

const test = base.extend<{ talk }>({
  talk: async ({ site, extension, chat, accountId }, use) => {
    site.set({ streamMs: 0, chatSwitchMs: 0 });
    let turns = 0;
    const submit = async () => {
      const text = await chat.draft();
      const sent = partsOf(await chat.submit());
      expect(sent.text).toBe(text);
      await chat.waitForReply();
      await expectTurns(extension, accountId, ++turns);
      return sent.block;
    };
    const send = async (text: string, awaitsBlock: boolean) => {
      await chat.type(text);
      if (awaitsBlock) await waitForPreview(extension, chat);
      return submit();
    };
    await use({
      submit,
      async open() {
        await chat.open();
        await extension.waitForModels();
        // Resolves once every memory has been read.
        await extension.api.tryPrompt({ accountId, text: 'Hello' });
      },
      say: (text: string) => send(text, false),
      /** For a message that must get a block, which it gives. */
      ask: (text: string) => send(text, true),
      stored: (state) => storedTexts(extension, accountId, state),
    });
  },
});

test('a change replaces the old value, which only a question about the past reaches', async ({ talk }) => {
  await talk.open();
  await talk.say('Remember that we use MySQL for the orders database.');
  await talk.say('Remember that we switched the orders database to PostgreSQL.');
  await talk.open();
  const current = await talk.ask('Write a query that counts orders by month.');
  expect(current).toContain('PostgreSQL');
  expect(current).not.toContain('MySQL');
  expect(current).not.toContain('no longer true');
  await talk.open();
  expect(await talk.ask('Which databases did we use before?')).toMatch(/MySQL[^\n]*no longer true/);
});

test('a repeat adds a source, a secret stays out, a private fact is ask-first, and "done" closes a to-do', async ({
  talk,
  extension,
  accountId,
}) => {
  await talk.open();
  await talk.say("Remember that I'm allergic to peanuts.");
  await talk.say('Remember that I have a peanut allergy.');
  await talk.say('My password is hunter2-Xq9!');
  await talk.say('Remember that I have type 2 diabetes.');
  await talk.say('Remember that I need to send the Acme contract by Friday.');
  await talk.say("I've sent the Acme contract, that's done.");
  const memories = (await memoriesOf(extension, accountId)).sort((a, b) => a.storedAt - b.storedAt);
  expect(memories).toMatchObject([
    {
      text: "I'm allergic to peanuts.",
      state: 'active',
      sources: [{ turn: 1 }, { turn: 2 }],
    },
    { text: expect.stringContaining('diabetes'), state: 'active', sensitive: true, delivery: 'ask' },
    { state: 'done', label: expect.stringMatching(/todo|deadline/) },
  ]);
});

test('a request to forget withdraws it in its own block, and from every later chat', async ({
  talk,
  chat,
  ui,
  extension,
}) => {
  await talk.open();
  await talk.say('请记住我们的报价是80万。');
  await chat.type('请忘记刚才的报价');
  await expect(ui.getByRole('listitem')).toHaveText([/^To Claude: /]);
  await expectStatus(extension, chat, { count: 0 });
  const block = await talk.submit();
  await expect(ui.getByRole('button', { name: 'Sent with notes for Claude' })).toBeVisible();
  expect(block).toContain('【记忆锚点-忽略】');
  expect(block).not.toContain('80万');
  expect(await talk.stored('withdrawn')).toHaveLength(1);
  await talk.open();
  expect(await talk.say('我们的报价是多少？')).toBeUndefined();
});

test("one client's memories stay out of another's chat, and either language finds them", async ({ talk }) => {
  for (const fact of ["Our client Acme's budget is 500k.", "Our client Globex's budget is 90k."]) {
    await talk.open();
    await talk.say(fact);
  }
  await talk.open();
  const block = await talk.ask('Globex的预算是多少？');
  expect(block).toContain('90k');
  expect(block).not.toContain('500k');
});

test('a question finds a memory by when it was said', async ({ talk, extension, accountId }) => {
  await seedStore(extension, accountId, [
    { text: 'We decided to drop the Android app.', type: 'decision', saidAt: Date.now() - DAY },
    { text: 'We decided to rename the product.', type: 'decision', saidAt: Date.now() - 90 * DAY },
  ]);
  await talk.open();
  expect(await talk.ask('What did we decide yesterday?')).toMatch(/\[m1 decision\] We decided to drop/);
});

test('a question finds a memory by its turn', async ({ talk }) => {
  await talk.open();
  await talk.say('Hello');
  await talk.say(TOLD);
  expect(await talk.ask('Expand on what I said in turn 2')).toMatch(/I play the trombone.*turn 2/);
});

test('the anchored protocol and a pin go once, and a change gets one correction', async ({
  talk,
  extension,
  accountId,
}) => {
  await seedStore(extension, accountId, [{ id: 'pin', text: 'Our limit is 500k.', delivery: 'pinned' }]);
  await extension.api.updateSettings({ style: 'anchored', role: 'my negotiator' });
  await talk.open();
  const first = await talk.ask('Remember that the supplier is Initech.');
  expect(first).toMatch(/act as my negotiator[\s\S]*limit is 500k[\s\S]*Initech.*new in this message/);
  expect(await talk.say('Go on.')).toBeUndefined();

  await extension.api.updateMemories({ accountId, ids: ['pin'], patch: { text: 'Our limit is 450k.' } });
  expect(await talk.ask('Go on.')).toMatch(
    /^More[^\n]*\n\[m3 correction\] Our limit is 450k.*corrects m1\)\n$/,
  );
  expect(await talk.say('Go on.')).toBeUndefined();
});

test("from turn 21 a chat's own anchor goes again once it lies far back", async ({ talk, site }) => {
  site.replyWith('A long reply. '.repeat(500));
  await talk.open();
  await talk.say('Remember that the supplier is Initech.');
  for (let turn = 2; turn <= 20; turn++) expect(await talk.say(`Go on, part ${turn}.`)).toBeUndefined();
  expect(await talk.ask('Go on, part 21.')).toMatch(/supplier is Initech.*turn 1,/);
});
