import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { describe, expect, it, vi } from 'vitest';
import { DEFAULT_MODEL } from '../../../src/judge/claude/cost';
import { accountDbName } from '../../../src/store/account-db';
import { list, start } from './importing';
import { claudeChat, json, memory, read } from './samples';

const like = (words: string) => expect.stringContaining(words);

const history = json([
  claudeChat(['Remember that my budget is 450k.'], '2026-06-01T10:00:00Z', 'june'),
  claudeChat(
    ['Remember that my budget is 500k.', 'Remember that the staging server is called heron.'],
    '2026-01-01T10:00:00Z',
    'january',
  ),
]);

const TODO = 'Remember that I need to send the Acme contract by Friday.';
const REPORT = "I've sent our client Acme the contract.";

describe('importing chats', () => {
  it('sends nothing before the press, and then lets the later statement stand', async () => {
    const { stage, add, ask, stored, texts } = await start();
    await stage(history);
    expect(await ask('What is the staging server called?')).toEqual([]);
    expect(await add()).toMatchObject({ added: 2 });
    expect(await ask('What is the staging server called?')).toEqual([like('heron')]);
    expect((await stored()).at(-1)).toMatchObject({
      text: like('450k'),
      saidAt: Date.UTC(2026, 5, 1, 10),
      sources: [{ chatId: 'june', turn: 1, origin: 'import' }],
    });
    expect(await texts('superseded')).toEqual([like('500k')]);
  });

  it('changes nothing the second time, and brings back nothing that was deleted', async () => {
    const { take, stored, api, accountId, exported } = await start();
    await take(history);
    await api.deleteMemories({ accountId, ids: [(await stored())[0].id] });
    const before = await exported();
    await take(history);
    expect(await exported()).toBe(before);
    expect(before).not.toContain('heron');
  });

  it('passes over a turn that was captured on the page, with or without our block', async () => {
    const { say, stage } = await start();
    await say('Remember that I keep bees.', { chatId: 'live' });
    const sent =
      '<claude-mem>\n[m1 context] Remember that I fly kites. (2026-01-01, 0.90)\n</claude-mem>\n\nRemember that I keep bees.';
    expect(await stage(json([claudeChat([sent], undefined, 'live')]))).toMatchObject({
      groups: [],
      files: [{ tally: { known: 1 } }],
    });
  });

  it('stages no secret', async () => {
    const { stage, dump } = await start();
    const key = `sk-ant-api03-${'Zx81Qp'.repeat(15)}`;
    await stage(json([claudeChat([`Remember that I use Vim.\nMy API key is ${key}`])]));
    await stage(list(`My API key is ${key}`));
    expect(await dump()).toContain('Vim');
    expect(await dump()).not.toContain('Zx81Qp');
  });

  it('leaves in the inbox what lies in the middle of a long message', async () => {
    const { take, texts } = await start();
    const filler = 'The committee met again. '.repeat(50);
    const message = ['Remember that I keep bees.', filler, 'Remember that I own a yacht.', filler].join(
      '\n\n',
    );
    await take(json([claudeChat([message])]));
    expect([await texts(), await texts('pending')]).toEqual([[like('bees')], [like('yacht')]]);
  });

  it('honours a later request to forget', async () => {
    const { take, texts } = await start();
    await take(json([claudeChat(['Remember that I keep bees.', 'Forget what I said about bees.'])]));
    expect([await texts(), await texts('withdrawn')]).toEqual([[], [like('bees')]]);
  });

  it('leaves a forgotten old value out of the history of its successor', async () => {
    const { take, stored } = await start();
    const said = ['My budget is 500k.', 'My budget is 450k.', 'Forget what I said about the 500k.'];
    await take(json([claudeChat(said)]));
    expect(await stored()).toMatchObject([{ text: like('450k'), replaces: [] }]);
    expect(await stored('withdrawn')).toEqual([expect.not.objectContaining({ successorId: like('') })]);
  });

  it('keeps no report that closes a to-do, however often the file is imported', async () => {
    const { take, stage, texts, api, accountId, account } = await start();
    const file = json([claudeChat([TODO, REPORT])]);
    const kept = async () => [...(await texts()), ...(await texts('pending'))];
    const { id } = await take(file);
    expect([await kept(), await texts('done')]).toEqual([[], [like('send the Acme contract')]]);
    expect((await stage(file)).groups).toEqual([]);
    await api.undoImport({ accountId, batchId: id });
    expect(await account.db.tombstones.count()).toBe(0);
  });

  it('keeps a report that closes nothing', async () => {
    const { take, texts } = await start();
    await take(json([claudeChat([REPORT])]));
    expect(await texts()).toEqual([REPORT]);
  });

  it('makes nothing pinned by replacing what was', async () => {
    const { api, accountId, say, stored, take } = await start();
    await say('Remember that my budget is 500k.', { at: Date.UTC(2025, 0, 1) });
    await api.updateMemories({ accountId, ids: [(await stored())[0].id], patch: { delivery: 'pinned' } });
    await take(json([claudeChat(['Remember that my budget is 450k.'])]));
    expect(await stored()).toMatchObject([{ text: like('450k'), delivery: 'relevant' }]);
  });

  it('is undone whole, with what it replaced back in place, and can then be done again', async () => {
    const { say, take, texts, api, accountId } = await start();
    await say('Remember that my budget is 700k.', { at: Date.UTC(2025, 0, 1) });
    await api.undoImport({ accountId, batchId: (await take(history)).id });
    expect([await texts(), await texts('superseded')]).toEqual([[like('700k')], []]);
    expect(await take(history)).toMatchObject({ added: 2 });
  });

  it('neither reads on nor adds once memory is off', async () => {
    const { stage, add, api, accountId } = await start();
    await stage(history);
    const file = { accountId, fileId: 'second' };
    await api.openImport({ ...file, name: 'list.txt', viaApi: false });
    await api.updateSettings({ consented: false });
    const [batch] = (await read(list('I keep bees.'))).batches;
    await expect(api.stageImport({ ...file, ...batch, from: 0 })).rejects.toMatchObject({
      code: 'no-consent',
    });
    await expect(add()).rejects.toMatchObject({ code: 'no-consent' });
  });

  it('goes on adding after the engine dies', async () => {
    const first = await start();
    await first.stage(history);
    vi.spyOn(first.account, 'mutate').mockRejectedValue(new Error('killed'));
    vi.spyOn(console, 'error').mockImplementationOnce(() => {});
    await expect(first.add()).rejects.toThrow('killed');
    const second = await start(first.accountId);
    await expect.poll(() => second.account.db.importFiles.count()).toBe(0);
    expect(await second.texts()).toHaveLength(2);
  });
});

describe('importing a list', () => {
  const lines = [
    'My budget is 500k.',
    'My budget is 450k.',
    'Always answer in British English.',
    'Never use emoji in your replies.',
  ];

  it('keeps each line, and makes an instruction standing only on its own approval', async () => {
    const { stage, rows, api, accountId, add, stored } = await start();
    await stage(list(...lines, lines[0]));
    const { id } = (await rows('preference')).find(({ text }) => text === lines[2]);
    await api.approveStanding({ accountId, id, standing: true });
    await add();
    expect((await stored()).map(({ text }) => text).sort()).toEqual(lines.toSorted());
    expect((await stored()).filter((one) => one.standing)).toMatchObject([{ text: lines[2] }]);
  });

  it("keeps Claude's notes as Claude's words, and leaves a sensitive one in the inbox", async () => {
    const { take, stored, texts } = await start();
    await take(json({ conversations_memory: 'Sam sails a dinghy. Sam has diabetes.' }));
    expect(await stored()).toMatchObject([{ text: 'Sam sails a dinghy.', sources: [{ speaker: 'claude' }] }]);
    expect(await texts('pending')).toEqual(['Sam has diabetes.']);
  });

  it('has both of two values again once their deletions are undone', async () => {
    const { take, stored, api, accountId } = await start();
    await take(list(lines[0], lines[1]));
    const tokens = [];
    for (const { id } of await stored()) tokens.unshift(await api.deleteMemories({ accountId, ids: [id] }));
    for (const token of tokens) await api.undo({ accountId, token });
    expect(await stored()).toHaveLength(2);
  });

  it('flags a line that clashes with the store', async () => {
    const { say, take, api, accountId } = await start();
    await say('Remember that my budget is 700k.');
    await take(list(lines[0]));
    expect(await api.summary({ accountId })).toMatchObject({ active: 2, conflicts: 1 });
  });

  it('does not bring back a line that was deleted, edited or unticked', async () => {
    const { stage, rows, api, accountId, add, stored } = await start();
    await stage(list(...lines));
    await api.chooseStaged({ accountId, id: (await rows('preference'))[0].id, chosen: false });
    expect(await add()).toMatchObject({ added: 3 });
    const [deleted, edited] = await stored();
    await api.deleteMemories({ accountId, ids: [deleted.id] });
    await api.updateMemories({ accountId, ids: [edited.id], patch: { text: 'Other words.' } });
    expect((await stage(list('# Again', ...lines.map((line) => `- ${line}`)))).groups).toEqual([]);
  });

  it('does not bring back, from our CSV, a memory that was deleted since', async () => {
    const { take, exported, api, accountId, stage } = await start();
    await take(history);
    const csv = new File([await exported('csv')], 'memories.csv');
    await api.deleteMemories({ accountId, filter: { state: 'any' } });
    expect((await stage(csv)).groups).toEqual([]);
  });
});

describe('a backup', () => {
  async function usedStore(words: string) {
    const running = await start();
    const { say, take, stored, api, accountId } = running;
    await take(history);
    await say(`Remember that ${words}.`);
    await say('What is the staging server called?', { chatId: words });
    const [, budget, own] = await stored();
    await api.updateMemories({
      accountId,
      ids: [own.id],
      patch: { text: `Truly, ${words}.`, delivery: 'pinned' },
    });
    await api.deleteMemories({ accountId, ids: [budget.id] });
    return running;
  }

  it('restores everything exactly', async () => {
    const backup = await (await usedStore('I keep bees')).backup();
    const { memories, tombstones, turns, examples } = JSON.parse(await backup.text());
    for (const rows of [memories, tombstones, turns, examples]) expect(rows).not.toEqual([]);
    const fresh = await start();
    await fresh.take(backup);
    const records = (text: string) => ({ ...JSON.parse(text), settings: undefined });
    expect(records(await fresh.exported())).toEqual(records(await backup.text()));
  });

  it('gives an empty store its settings even when newer ones are set, and a used store keeps those', async () => {
    const used = await usedStore('I keep bees');
    await used.api.updateSettings({ tokenBudget: 250 });
    const backup = await used.backup();
    await used.engine.preferences.updateSettings({ tokenBudget: 300 }, Date.now() + 1);
    await used.take(backup);
    expect((await used.api.overview()).settings.tokenBudget).toBe(300);
    const fresh = await start();
    await fresh.take(backup);
    expect((await fresh.api.overview()).settings.tokenBudget).toBe(250);
  });

  it("restores the API's model and cap, and the imports, which can still be undone", async () => {
    const used = await usedStore('I keep bees');
    await used.api.configureClaude({ model: 'claude-opus-5-6', cap: 7 });
    const [backup, [batch]] = [await used.backup(), await used.account.imports.batches()];
    await used.api.configureClaude({ model: DEFAULT_MODEL, cap: 1 });
    const { take, api, accountId, texts } = await start();
    await take(backup);
    expect(await api.claudeStatus({ accountId })).toMatchObject({
      model: 'claude-opus-5-6',
      cap: 7,
      isOn: false,
    });
    expect((await api.importStatus({ accountId })).batches).toContainEqual(batch);
    await api.undoImport({ accountId, batchId: batch.id });
    expect(await texts()).toEqual(['Truly, I keep bees.']);
  });

  it('leaves two machines with one store, and can be undone', async () => {
    const [home, work] = [await usedStore('I keep bees'), await usedStore('I fly kites')];
    const [fromHome, fromWork] = [await home.backup(), await work.backup()];
    await work.take(fromHome);
    const { id } = await home.take(fromWork);
    expect(await home.exported()).toBe(await work.exported());
    expect(await home.texts()).toContain('Truly, I fly kites.');
    await home.api.undoImport({ accountId: home.accountId, batchId: id });
    expect(await home.exported()).toBe(await fromHome.text());
  });

  it('can be taken from a store of a newer format, which no older version will restore', async () => {
    const accountId = crypto.randomUUID();
    const newer = new Dexie(accountDbName(accountId));
    newer.version(9).stores({ memories: 'id', moods: 'id' });
    await newer.table('memories').add({ ...memory('a', 'I keep bees'), aura: 'blue' });
    await newer.table('moods').add({ id: 'calm' });
    newer.close();
    const { exported } = await start(accountId);
    expect(JSON.parse(await exported())).toMatchObject({
      version: 9,
      memories: [{ aura: 'blue' }],
      moods: [{ id: 'calm' }],
    });
    expect(await exported('csv')).toContain('I keep bees');
  });
});

it('keeps an imported chat in the project in which it was seen', async () => {
  const { say, take, stored } = await start();
  const [seen, unseen] = [claudeChat(['I keep bees.', 'Thanks']), claudeChat(['I fly kites.'])];
  await say('Thanks', { chatId: seen.uuid, projectId: 'P' });
  await take(json([seen, unseen]));
  const scopes = (await stored()).map(({ text, projectId }) => [text, projectId]);
  expect(scopes.sort()).toEqual([
    ['I fly kites.', undefined],
    ['I keep bees.', 'P'],
  ]);
});
