import { expect, test, vi } from 'vitest';
import { consolidate } from '../../../src/engine/idle/consolidate';
import { unsealJob } from '../../../src/store/jobs';
import { memoryOf, sourceOf } from '../../harness/memory-of';
import { runEngine } from './running';

const like = (words) => expect.stringContaining(words);

test('what is said in one chat arrives in the next, after a restart, in that account only', async () => {
  const first = await runEngine();
  await first.say('Remember that the staging server is called heron.');
  const question = 'What is the staging server called?';
  expect(await (await runEngine(first.accountId)).ask(question)).toEqual([like('heron')]);
  expect(await (await runEngine()).ask(question)).toEqual([]);
});

test("a project's memory stays in it until it is widened", async () => {
  const { say, ask, api, accountId, stored } = await runEngine();
  await say('Remember that the staging server is called heron.', { projectId: 'P' });
  const question = 'What is the staging server called?';
  expect(await ask(question, { projectId: 'P' })).toHaveLength(1);
  expect(await ask(question, { projectId: 'Q' })).toEqual([]);
  await api.updateMemories({ accountId, ids: [(await stored())[0].id], patch: { widen: true } });
  expect(await ask(question)).toHaveLength(1);
});

test('a turn that is handed over twice is extracted once', async () => {
  const { say, stored } = await runEngine();
  for (const turn of [1, 2]) await say('Remember that I use Vim.', { id: 'same', turn });
  expect(await stored()).toMatchObject([{ sources: [{ turn: 1 }], events: [] }]);
});

test('a secret is never written, not even to the queue', async () => {
  const { say, account, dump } = await runEngine();
  const added = vi.spyOn(account.db.jobs, 'add');
  const key = `sk-ant-api03-${'Zx81Qp'.repeat(15)}`;
  await say(`Remember that I use Vim. My API key is ${key}`, { previousReply: `You gave ${key}` });
  const queued = JSON.stringify(await unsealJob(added.mock.calls[0][0]));
  expect(queued).toContain('Vim');
  expect(queued + (await dump())).not.toContain('Zx81Qp');
});

test('a change supersedes, and its undo brings the old value back', async () => {
  const { say, texts, receipts, api, accountId } = await runEngine();
  await say('My budget is 500k.');
  await say('My budget is 450k.');
  expect(receipts.at(-1)).toMatchObject({ kind: 'updated', previous: { text: like('500k') } });
  expect(await texts()).toEqual([like('450k')]);
  await api.undo({ accountId, token: receipts.at(-1).undo });
  expect(await texts()).toEqual([like('500k')]);
});

test('an undo never brings back what was deleted since', async () => {
  const { say, receipts, api, accountId, stored, dump } = await runEngine();
  await say('My budget is 500k.');
  await say('My budget is 450k.');
  await api.deleteMemories({ accountId, ids: [(await stored('superseded'))[0].id] });
  await expect(api.undo({ accountId, token: receipts.at(-1).undo })).rejects.toMatchObject({
    code: 'undo-expired',
  });
  expect(await dump()).not.toContain('500k');
});

test('deleting clears every copy, sticks, and can be undone', async () => {
  const { say, api, accountId, stored, dump, texts } = await runEngine();
  const text = 'I live in Reykjavik. I work as a cartographer.';
  await say(text);
  const { id } = (await stored()).find((memory) => memory.text.includes('Reykjavik'));
  await api.editMemory({ accountId, id, text: 'I live in central Reykjavik' });
  const token = await api.deleteMemories({ accountId, ids: [id] });
  await api.rememberChat({ accountId, chatId: 'chat', turns: [{ turn: 1, text }] });
  expect(await dump()).not.toContain('Reykjavik');
  await api.undoChange({ accountId, token });
  expect(await texts()).toContain('I live in central Reykjavik');
});

test('editing a turn retracts what came only from it', async () => {
  const { say, texts } = await runEngine();
  await say('Remember that I use Vim.');
  await say('Remember that my dog is called Miso.');
  await say('Never mind the dog.', { turn: 2, editOf: 'Remember that my dog is called Miso.' });
  expect(await texts()).toEqual([like('Vim')]);
});

test.each([
  [
    'Remember that the quote is 80k.',
    'Forget what I said about the quote.',
    'What is the quote?',
    /withdrawn/,
  ],
  ['请记住我们的报价是80万。', '请忘记刚才的报价', '我们的报价是多少？', /记忆锚点-忽略/],
])(
  'a request to forget withdraws it, in this block and everywhere: %s',
  async (fact, request, question, mark) => {
    const { say, ask, texts, receipts, api, accountId } = await runEngine();
    await say('Remember that I use Vim.');
    await say(fact);
    const { notes } = await say(request);
    expect(notes).toMatchObject([{ line: expect.stringMatching(mark) }]);
    expect(notes[0].line).not.toContain('80');
    expect(await texts()).toEqual([like('Vim')]);
    expect((await say('ok')).notes).toEqual([]);
    expect(await ask(question)).toEqual([]);
    await api.undo({ accountId, token: receipts.at(-1).undo });
    expect(await ask(question)).toEqual([like('80')]);
  },
);

test('"forget it" deletes nothing', async () => {
  const { say, texts } = await runEngine();
  await say('Remember that I use Vim.');
  await say("Forget it, let's try again.");
  expect(await texts()).toHaveLength(1);
});

test('reporting a to-do as finished closes it', async () => {
  const { say, texts } = await runEngine();
  await say('Remember that I need to send the Acme contract by Friday.');
  await say("I've sent the Acme contract, that's done.");
  expect(await texts('done')).toEqual([like('send the Acme contract')]);
});

test('forgetting a chat removes what came only from it', async () => {
  const { say, api, accountId, stored } = await runEngine();
  await say('Remember that I use Vim.', { chatId: 'other' });
  await say('Remember that I use Vim.');
  await say('Remember that my dog is called Miso.');
  await api.forgetChat({ accountId, chatId: 'chat' });
  expect(await stored()).toMatchObject([{ text: like('Vim'), sources: [{ chatId: 'other' }] }]);
});

test('a paused chat saves and sends nothing', async () => {
  const { say, api, accountId, dump } = await runEngine();
  await api.addMemory({ accountId, text: 'The staging server is called heron' });
  await api.setPause({ scope: 'chat', id: accountId });
  const { notes } = await say('Remember that I use Vim. What is the staging server called?', {
    chatId: accountId,
  });
  expect(notes).toEqual([]);
  expect(await dump()).not.toContain('Vim');
});

test('a job that fails three times is set aside and shown, and can be tried again', async () => {
  const { say, api, accountId, account, texts, drained } = await runEngine();
  const write = vi.spyOn(account.db.memories, 'bulkPut').mockRejectedValue(new Error('disk fault'));
  await say('Remember that I use Vim.');
  const { failedJobs, active } = await api.summary({ accountId });
  expect(write).toHaveBeenCalledTimes(3);
  expect({ failedJobs, active }).toMatchObject({ failedJobs: [{ error: like('disk fault') }], active: 0 });
  write.mockRestore();
  await api.settleFailedJob({ accountId, id: failedJobs[0].id, action: 'retry' });
  await drained();
  expect(await texts()).toEqual([like('Vim')]);
});

test('the idle pass folds overlapping memories, and restoring parts them', async () => {
  const { api, accountId, account, stored } = await runEngine();
  for (const text of ['I use Neovim', 'I use Neovim for all my coding work']) {
    const { id } = await api.addMemory({ accountId, text });
    account.index.setVector(id, new Float32Array(384).fill(1));
  }
  await consolidate(account);
  expect(await stored()).toMatchObject([{ text: like('coding'), sources: [{}, {}] }]);
  await api.updateMemories({
    accountId,
    ids: [(await stored('superseded'))[0].id],
    patch: { state: 'active' },
  });
  expect(await stored()).toHaveLength(2);
});

test.each([
  ['  ', 'empty'],
  ['x'.repeat(4001), 'too-long'],
  ['My password is hunter2-Xq9!', 'secret'],
])('adding bad words by hand names the cause (%#)', async (text, code) => {
  const { api, accountId } = await runEngine();
  await expect(api.addMemory({ accountId, text })).rejects.toMatchObject({ code });
});

test('deleting a memory clears its words from a reply that waits in the queue', async () => {
  const { api, accountId, account } = await runEngine();
  const { id, text } = await api.addMemory({ accountId, text: 'I live in Reykjavik' });
  const turn = { text: 'Thanks', previousReply: `You said: ${text}. Dress warmly.` };
  await account.db.jobs.add({ id: 'waiting', stage: 'failed', order: 1, sourceKey: 'another', turn });
  await api.deleteMemories({ accountId, ids: [id] });
  const job = await unsealJob(await account.jobs.get('waiting'));
  expect(job.turn.previousReply).toBe('You said: …. Dress warmly.');
});

test('all that waits in the inbox stays there, however much it is', async () => {
  const { account, stored } = await runEngine();
  const waiting = Array.from({ length: 120 }, (_, n) =>
    memoryOf(`I own shelf ${n}`, {
      state: 'pending',
      review: n % 2 ? 'unsure' : 'pasted',
      sources: [sourceOf('', { key: `${n}`, chatId: 'chat' })],
    }),
  );
  await account.mutate((edit) => edit.apply({ put: waiting }));
  await consolidate(account);
  expect(await stored('pending')).toHaveLength(120);
});
