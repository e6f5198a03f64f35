import { describe, expect, test, vi } from 'vitest';
import { redact } from '../../../src/judge/exact/secrets';
import { sourceKey } from '../../../src/memory/keys';
import { start } from '../transfer/importing';
import { claudeChat, json } from '../transfer/samples';

const like = (words) => expect.stringContaining(words);
const DOG = 'Remember that my dog is called Biscuit.';

async function withDog(text = DOG) {
  const running = await start();
  const { api, accountId, say, stored, receipts } = running;
  await say(text);
  const [{ id }] = await stored();
  const acts = {
    delete: () => api.deleteMemories({ accountId, ids: [id] }),
    'forget the chat': () => api.forgetChat({ accountId, chatId: 'chat' }),
    undo: () => api.undo({ accountId, token: receipts[0].undo }),
    'mark wrong': () => api.markWrong({ accountId, id }),
    withdraw: () => say('Forget what I said about my dog.', { chatId: 'other' }),
  };
  const rememberChat = () => api.rememberChat({ accountId, chatId: 'chat', turns: [{ turn: 1, text }] });
  return { ...running, acts, rememberChat };
}

describe('what was taken back stays out', () => {
  test.each(['delete', 'forget the chat', 'undo', 'mark wrong', 'withdraw'])(
    '%s, then fix typos',
    async (act) => {
      const first = 'Remember that my dog is caled Biscuit.\nAny tpis?';
      const edits = [first, 'Hi!\nRemember that my dog is caled Biscuit.\nAny tips?', `${DOG}\nAny tips?`];
      const { acts, say, texts } = await withDog(first);
      await acts[act]();
      for (const [row, text] of edits.entries()) {
        await say(text, { turn: 1, editOf: edits[row - 1] ?? first });
        expect([await texts(), await texts('pending')]).toEqual([[], []]);
      }
    },
  );

  test('an edit that gives another value is saved', async () => {
    const { acts, say, texts } = await withDog();
    await acts.delete();
    await say('Remember that my dog is called Waffle.', { turn: 1, editOf: DOG });
    expect(await texts()).toEqual([like('Waffle')]);
  });

  test('fixing a typo in an old value does not make it current again', async () => {
    const { say, texts } = await start();
    await say('Remember that my budget is 500k.\nThnaks');
    await say('Remember that my budget is 450k.', { chatId: 'other' });
    await say('Remember that my budget is 500k.\nThanks', {
      turn: 1,
      editOf: 'Remember that my budget is 500k.\nThnaks',
    });
    expect(await texts()).toEqual([like('450k')]);
  });

  test.each(['delete', 'forget the chat', 'undo'])(
    '%s, then import an older Markdown export',
    async (act) => {
      const { acts, take, dump } = await withDog();
      await acts[act]();
      await take(new File(['# Memory\n\n- [2026-01-01] - my dog is called Biscuit.\n'], 'memories.md'));
      expect(await dump()).not.toContain('Biscuit');
    },
  );

  test('delete words that name their client, then import an older chat that has them too', async () => {
    const fact = 'Remember that our client Initech pays late.';
    const { acts, take, dump } = await withDog(fact);
    await acts.delete();
    await take(json([claudeChat([fact])]));
    expect(await dump()).not.toContain('Initech');
  });

  test('a tombstone from when the guard missed a secret still holds', async () => {
    const { account, take, api, accountId, dump } = await start();
    const [known, missed] = ['Zx81Qp', 'Yw70Po'].map((piece) => `sk-ant-api03-${piece.repeat(15)}`);
    const text = `${DOG}\nKeys: ${known} and ${missed}`;
    const key = sourceKey('old', text.replace(known, redact(known)));
    await account.mutate((edit) =>
      edit.apply({ tombstones: [{ id: 'dog', at: 1, sources: [{ key, span: [14, 39] }] }] }),
    );
    await take(json([claudeChat([text], undefined, 'old')]));
    await api.rememberChat({ accountId, chatId: 'old', turns: [{ turn: 1, text }] });
    expect(await dump()).not.toMatch(/Biscuit|Yw70Po/);
  });
});

describe('a deliberate act wins', () => {
  const FACT = 'My marketing budget is 500k.';
  test.each(['delete', 'forget the chat', 'undo', 'mark wrong'])('%s, then say it anew', async (act) => {
    const { acts, say, texts, receipts, api, accountId } = await withDog(FACT);
    await acts[act]();
    await say(FACT);
    expect([await texts(), receipts.map(({ kind }) => kind)]).toEqual([[FACT], ['saved', 'saved']]);
    expect(await api.listExamples({ accountId })).toEqual([]);
  });

  test.each(['forget the chat', 'undo', 'mark wrong'])('%s, then remember from this chat', async (act) => {
    const { acts, rememberChat, texts } = await withDog(FACT);
    await acts[act]();
    expect((await rememberChat()).items).toMatchObject([{ kind: 'saved' }]);
    expect(await texts()).toEqual([FACT]);
  });

  test.each(['delete', 'withdraw'])('but remembering a chat does not undo: %s', async (act) => {
    const { acts, rememberChat, texts } = await withDog();
    await acts[act]();
    await rememberChat();
    expect([await texts(), await texts('pending')]).toEqual([[], []]);
  });
});

describe('an edit while saving is off', () => {
  const FIRST = `${DOG}\nAny tpis?`;
  const FIXED = `${DOG}\nAny tips?`;

  test.each([
    [FIXED, [like('Biscuit')]],
    [`${FIXED}\nRemember that I keep bees.`, [like('Biscuit')]],
    ['Remember that my dog is called Waffle.', []],
  ])('keeps what it still says, and saves nothing new: %j', async (text, kept) => {
    const { api, say, texts, dump } = await withDog(FIRST);
    await api.updateSettings({ saving: false });
    await say(text, { turn: 1, editOf: FIRST });
    expect(await texts()).toEqual(kept);
    expect(await dump()).not.toMatch(/bees|Waffle/);
  });

  test('lets no later edit bring back what was deleted', async () => {
    const { api, acts, say, texts } = await withDog(FIRST);
    await acts.delete();
    await api.updateSettings({ saving: false });
    await say(FIXED, { turn: 1, editOf: FIRST });
    await api.updateSettings({ saving: true });
    await say(`${FIXED} Thanks!`, { turn: 1, editOf: FIXED });
    expect(await texts()).toEqual([]);
  });
});

describe('a request to delete', () => {
  test.each([
    [DOG, 'Please delete the memory about my dog', 'Biscuit'],
    ['请记住我的报价是80万。', '请删除关于报价的记忆', '80万'],
  ])('erases, and can be undone: %s', async (fact, request, words) => {
    const { say, dump, receipts, api, accountId, texts } = await withDog(fact);
    await say(request, { chatId: 'other' });
    expect(await dump()).not.toContain(words);
    await api.undo({ accountId, token: receipts.at(-1).undo });
    expect(await texts()).toEqual([like(words)]);
  });

  test('takes earlier values, and what was only withdrawn before', async () => {
    const { say, dump } = await withDog('My marketing budget is 500k.');
    await say('My marketing budget is 450k.');
    await say('Forget what I said about the marketing budget.');
    await say('Please erase the memory about my marketing budget.');
    expect(await dump()).not.toMatch(/500k|450k/);
  });

  test("a deleted client's name leaves every chat's turns", async () => {
    const { say, acts, dump } = await withDog('Remember that our client Initech pays late.');
    await say('Can you draft a reminder for Initech?', { chatId: 'other' });
    await say('Can you draft a quote for our client Globex?', { chatId: 'other' });
    await acts.delete();
    expect(await dump()).not.toContain('Initech');
  });
});

describe('an imported request to forget', () => {
  const FACT = claudeChat(['Remember that my sister lives in Madrid.'], '2026-01-01T10:00:00Z', 'fact');
  const asked = (date = '2026-03-01T10:00:00Z') =>
    claudeChat(
      ['Can you draft a quote for our client Acme?', 'Forget that my sister lives in Madrid'],
      date,
      'request',
    );
  const ofClient = claudeChat(
    ['Remember that our client Globex has its warehouse in Leeds.'],
    '2026-01-01T10:00:00Z',
    'fact',
  );

  test.each([
    ['in the same file', [[asked(), FACT]]],
    ['in a later file', [[FACT], [asked()]]],
    ['in an earlier file', [[asked()], [FACT]]],
    [
      "in another client's chat",
      [
        [
          ofClient,
          claudeChat(
            ['Can you draft a quote for our client Acme?', 'Forget that the warehouse is in Leeds'],
            '2026-03-01T10:00:00Z',
            'request',
          ),
        ],
      ],
    ],
  ])('holds %s', async (_, files) => {
    const { take, texts } = await start();
    for (const chats of files) await take(json(chats));
    expect(await texts()).not.toContainEqual(expect.stringMatching(/Madrid|Leeds/));
  });

  test('leaves what was said after it', async () => {
    const { take, texts } = await start();
    for (const chat of [asked('2025-03-01T10:00:00Z'), FACT, asked('2025-04-01T10:00:00Z')])
      await take(json([chat]));
    expect(await texts()).toContainEqual(like('Madrid'));
  });

  test('is undone with its import', async () => {
    const { take, texts, api, accountId } = await start();
    await take(json([FACT]));
    await api.undoImport({ accountId, batchId: (await take(json([asked()]))).id });
    expect(await texts()).toEqual([like('Madrid')]);
  });
});

test("a wipe clears the account's name, id and pauses, and leaves another's", async () => {
  const { api, accountId, say, engine } = await start();
  await say('Hello.', { chatId: 'seen-chat' });
  await api.renameAccount({ accountId, name: 'Moonlighting' });
  await api.setPause({ scope: 'chat', id: 'seen-chat' });
  await api.pause({ accountId, pause: { scope: 'project', id: 'unseen-project' } });
  await api.setPause({ scope: 'account', id: accountId });
  await api.enter({ accountId: 'other' });
  await api.pause({ accountId: 'other', pause: { scope: 'chat', id: 'its-chat' } });
  await api.wipe({ accountId });
  const left = JSON.stringify([
    await engine.preferences.values.get('preferences'),
    await indexedDB.databases(),
  ]);
  expect(left).not.toMatch(new RegExp(`${accountId}|Moonlighting|seen-`));
  expect(left).toContain('its-chat');
});

test.each(['delete', 'forget the chat'])(
  'a fault in the last write leaves every table as it was: %s',
  async (act) => {
    const { acts, account, dump } = await withDog('Remember that our client Initech pays late.');
    await account.db.jobs.add({ id: 'aside', stage: 'failed', order: 1, turn: { chatId: 'other' } });
    const [turn] = await account.turns.all();
    await account.turns.put(Array.from({ length: 150 }, (_, row) => ({ ...turn, id: `turn ${row}` })));
    const before = await dump();
    vi.spyOn(account.db.jobs, 'put').mockRejectedValue(new Error('disk fault'));
    await expect(acts[act]()).rejects.toThrow('disk fault');
    expect(await dump()).toBe(before);
  },
);

test('a read that comes just after a wipe leaves no database behind', async () => {
  const { api, accountId } = await start();
  await api.wipe({ accountId });
  expect(await api.summary({ accountId })).toMatchObject({ active: 0 });
  const names = async () => JSON.stringify(await indexedDB.databases());
  await expect.poll(names, { timeout: 9000 }).not.toContain(accountId);
});
