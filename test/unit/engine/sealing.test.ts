import { expect, test, vi } from 'vitest';
import { checkStore } from '../../../src/engine/idle/check';
import { seal, unseal } from '../../../src/util/sealed';
import { list, start } from '../transfer/importing';
import { claudeChat, json } from '../transfer/samples';
import { onDisk, runEngine } from './running';

const like = (words) => expect.stringContaining(words);
const NO_MODEL = { hasJudge: false };

test('sealed words come back as they were, under a key that cannot be exported', async () => {
  const text = '\ufeff我的 🐝 \ud83d';
  const sealed = structuredClone(await seal(text));
  expect(await unseal(sealed)).toBe(text);
  await expect(crypto.subtle.exportKey('raw', sealed.key)).rejects.toThrow();
});

test('no write holds a message, its edit or a reply before the judge has read them', async () => {
  const { say, account, dump, texts } = await runEngine();
  const added = vi.spyOn(account.db.jobs, 'add');
  const more = { previousReply: 'So it opens with Alder55.', editOf: 'It opens with Cedar12.' };
  await say('I keep bees. The shed opens with Birch90.', more);
  expect(added).toHaveBeenCalledOnce();
  expect(onDisk(added.mock.calls)).not.toMatch(/bees|Birch|Alder|Cedar/);
  expect(await dump()).not.toMatch(/Birch|Alder|Cedar/);
  expect(await texts()).toEqual(['I keep bees.']);
});

test("Claude's question is no context if it holds a secret", async () => {
  const { say, stored } = await runEngine();
  await say('knex', { previousReply: 'Which migration tool?' });
  await say('oak', { previousReply: 'What is the shed that opens with Birch90 made of?' });
  expect((await stored()).map(({ context }) => context)).toEqual(['Which migration tool?', undefined]);
});

test('a job that a released build queued is learnt', async () => {
  const { account, accountId } = await runEngine();
  const turn = { chatId: 'c', turn: 1, at: 1, text: 'I keep bees.', pasted: [], sent: [], dropped: [] };
  await account.jobs.append({ id: 'old', stage: 'local', sourceKey: 'key', turn, starts: 0, failures: 0 });
  const { drained, texts } = await runEngine(accountId);
  await drained();
  expect(await texts()).toEqual(['I keep bees.']);
});

test('an import stages no secret that only the judge knows', async () => {
  const { stage, dump } = await start();
  const secret = 'The shed opens with Birch90';
  await stage(json([claudeChat([`I keep bees. ${secret}`])]));
  await stage(list(secret, 'I fly kites.'));
  await stage(new File([`text,subject,id,context\nI ski,${secret},a,\nI row,,b,${secret}`], 'list.csv'));
  const old = await start(undefined, NO_MODEL);
  await old.api.addMemory({ accountId: old.accountId, text: secret });
  await stage(await old.backup());
  expect(await dump()).toMatch(/bees.*kites|kites.*bees/);
  expect(await dump()).not.toContain('Birch');
});

test.each([{ saving: false }, 'paused'])(
  'with %j, a request in any wording is all that counts',
  async (how) => {
    const { say, api, dump, texts } = await runEngine();
    await say('My friend Marisol keeps goats.');
    const chatId = crypto.randomUUID();
    await (how === 'paused' ? api.setPause({ scope: 'chat', id: chatId }) : api.updateSettings(how));
    await say('I fly kites for our client Initech.', { chatId });
    await say('Olvida lo de Marisol', { chatId });
    expect([await texts(), await texts('withdrawn')]).toEqual([[], [like('Marisol')]]);
    expect(await dump()).not.toMatch(/kites|Initech/);
  },
);

test('without the model turns wait, sealed and with nothing held against them, and are learnt in order', async () => {
  const { say, account, accountId, dump } = await runEngine(undefined, NO_MODEL);
  for (const amount of ['500k', '450k']) await say(`My budget is ${amount}.`);
  const waiting = { stage: 'local', starts: 0, failures: 0 };
  expect(await account.jobs.all()).toMatchObject([waiting, waiting]);
  expect(await dump()).not.toContain('budget');
  const { drained, texts } = await runEngine(accountId);
  await drained();
  expect([await texts(), await texts('superseded')]).toEqual([[like('450k')], [like('500k')]]);
});

test('without the model an exact request holds at once, and later reaches only what came before it', async () => {
  const { say, api, accountId, texts } = await runEngine(undefined, NO_MODEL);
  await api.addMemory({ accountId, text: 'My bees live on the roof.' });
  await say('My bees are Buckfast.');
  await say('Forget what I said about my bees.');
  expect(await texts('withdrawn')).toEqual([like('roof')]);
  await api.addMemory({ accountId, text: 'My bees have a new queen.' });
  const later = await runEngine(accountId);
  await later.drained();
  expect(await later.texts()).toEqual([like('queen')]);
});

test('without the model, words added by hand or as a list go only on a click until they are checked', async () => {
  const { api, accountId, take, ask } = await start(undefined, NO_MODEL);
  const { id } = await api.addMemory({ accountId, text: 'The staging server is called heron.' });
  await take(list('The staging server runs Debian.', 'I have diabetes.'));
  const secret = { accountId, text: 'My password is hunter2-Xq9!' };
  await expect(api.addMemory(secret)).rejects.toMatchObject({ code: 'secret' });
  await expect(take(json([claudeChat(['I keep bees.'])]))).rejects.toMatchObject({ code: 'no-model' });
  expect(await api.summary({ accountId })).toMatchObject({ active: 3, conflicts: 0 });
  const text = 'What is the staging server called?';
  const preview = await api.preview({ accountId, text, turn: 1, added: [], dropped: [], depth: 'fused' });
  expect(preview.notes).toEqual([]);
  expect(preview.held).toContainEqual(expect.objectContaining({ memoryId: id, isUnchecked: true }));
  expect(await ask(text, { added: [id] })).toEqual([like('heron')]);

  const { engine, account, stored, ask: askLater } = await runEngine(accountId);
  await checkStore(engine, account);
  expect(await askLater(text)).toContainEqual(like('heron'));
  expect(await stored()).toContainEqual(expect.objectContaining({ section: 'health', delivery: 'ask' }));
});

test('an unchecked memory stays back however it is filed, pinned or attached', async () => {
  const { api, accountId, ask } = await start(undefined, NO_MODEL);
  const card = { kind: 'section', id: 'home' };
  await api.addMemory({ accountId, text: 'My shed opens with Birch90.', card });
  const { id } = await api.addMemory({ accountId, text: 'My shed is green.' });
  await api.updateMemories({ accountId, ids: [id], patch: { moveTo: card, delivery: 'pinned' } });
  expect([await ask('What about my shed?'), await ask('Hello')]).toEqual([[], []]);
  expect(await api.attachableCards({ accountId })).toEqual([]);
  const profile = await api.profileText({ accountId, lead: 'Me', headings: {}, language: 'en' });
  expect(profile).toEqual({ text: 'Me\n', withheld: 2 });
});
