import { accountDbName } from '../../src/store/account-db';
import { ChatPage } from '../harness/chat-page';
import { copyBuildWithout } from '../harness/extension';
import { runInContentScript, runInEngine } from '../harness/inside';
import { LOOPS } from '../harness/loops';
import {
  expectSentWith,
  expectStatus,
  expectTurns,
  FACT,
  KEPT,
  memoriesOf,
  partsOf,
  QUESTION,
  readTable,
  TOLD,
  textsOf,
  turnsOf,
  waitForPreview,
} from '../harness/memories';
import { memoryOf } from '../harness/memory-of';
import { test } from '../harness/primed';
import { expect } from '../harness/test';
import { seedStore, writeRows } from './ui/store';

test('with the service worker stopped, the block still goes and the turn is captured', async ({
  extension,
  accountId,
  chat,
  primed,
}) => {
  await primed.open();
  await extension.stopServiceWorker();
  await primed.draft();
  await chat.submit();
  await primed.expectSentOnce();
  await expectTurns(extension, accountId, 1);
});

test('with the engine dead, the message goes once and its turn is captured later', async ({
  extension,
  accountId,
  chat,
  site,
  primed,
}) => {
  await primed.open();
  await extension.killEngine();
  await chat.send(TOLD);
  await expectTurns(extension, accountId, 1);
  expect(site.prompts.map((prompt) => partsOf(prompt).text)).toEqual([TOLD]);
  expect(await textsOf(extension, accountId)).toContainEqual(KEPT);
});

test('a damaged vector cache is rebuilt from the records', async ({ extension, accountId, chat, primed }) => {
  const [{ told, kept, asked }] = LOOPS;
  await extension.api.addMemory({ accountId, text: told });
  await expect.poll(() => readTable(extension, accountId, 'vectors')).not.toEqual([]);
  await extension.killEngine();
  await (await extension.ownPage()).evaluate(`new Promise((resolve) => {
    indexedDB.open('${accountDbName(accountId)}').onsuccess = ({ target: { result: db } }) => {
      const transaction = db.transaction('vectors', 'readwrite');
      transaction.objectStore('vectors').openCursor().onsuccess = ({ target: { result: cursor } }) => {
        cursor?.update({ ...cursor.value, data: cursor.value.data.slice(7) });
        cursor?.continue();
      };
      transaction.oncomplete = () => resolve(db.close());
    };
  })`);
  await primed.open();
  await primed.draft(asked);
  expectSentWith(await chat.submit(), kept, asked);
});

test('a large store recalls from its cached records after a kill, and a deletion clears the copy', {
  tag: '@slow',
}, async ({ extension, accountId, chat, primed }) => {
  const [{ id }] = await memoriesOf(extension, accountId);
  const filler = Array.from({ length: 500 }, (_, n) =>
    memoryOf(`箱${n}`, { id: crypto.randomUUID(), section: 'me' }),
  );
  const cached = () => readTable(extension, accountId, 'recordChunks');
  await extension.killEngine();
  await writeRows(extension, accountId, 'memories', filler);
  await primed.open();
  await expect.poll(cached, { timeout: 15_000 }).toHaveLength(256);
  expect(JSON.stringify(await cached())).toContain('Petrel');

  await extension.killEngine();
  await primed.open();
  await primed.draft();
  await chat.submit();
  await primed.expectSentOnce();
  await extension.api.forgetMemory({ accountId, id });
  expect(JSON.stringify(await cached())).not.toMatch(/petrel/i);
});

test('with the disk full, messages go with their memories, and the turn is kept once there is room', {
  tag: '@slow',
}, async ({ extension, accountId, chat, primed }) => {
  const text = `${QUESTION} ${TOLD}`;
  await primed.open();
  try {
    // Unlimited storage is exempt from the browser's own quota override.
    await runInEngine(
      extension,
      `for (const method of ['add', 'put']) IDBObjectStore.prototype[method] = () => { throw new DOMException('Full', 'QuotaExceededError'); };`,
    );
    await expect(extension.api.addMemory({ accountId, text: 'I play the oboe.' })).rejects.toMatchObject({
      code: 'quota',
    });
    await primed.draft(text);
    await chat.submit();
    await primed.expectSentOnce(text);
    expect(await textsOf(extension, accountId)).toEqual([FACT]);
    expect(await extension.api.summary({ accountId })).toMatchObject({ fault: 'quota' });
  } finally {
    await extension.killEngine();
  }
  await expectTurns(extension, accountId, 1);
  expect(await textsOf(extension, accountId)).toContainEqual(KEPT);
});

test('with the clock set back a year, turns are still captured and memories still go', async ({
  extension,
  accountId,
  chat,
  primed,
}) => {
  const expression = '{ const now = Date.now; Date.now = () => now() - 365 * 864e5; }';
  await primed.open();
  await runInContentScript(chat.page, expression);
  await runInEngine(extension, expression);
  try {
    await primed.draft(`${QUESTION} ${TOLD}`);
    await chat.submit();
    await primed.expectSentOnce(`${QUESTION} ${TOLD}`);
    await expectTurns(extension, accountId, 1);
    const learnt = (await memoriesOf(extension, accountId)).find(({ text }) => text !== FACT);
    expect(learnt).toMatchObject({ text: KEPT, state: 'active' });
    expect(learnt?.storedAt).toBeLessThan(Date.now() - 300 * 864e5);
  } finally {
    await extension.killEngine();
  }
});

test('a browser killed amid writes keeps every one that it had confirmed', { tag: '@slow' }, async ({
  extension,
  site,
  accountId,
}) => {
  const crash = await extension.prepareCrash();
  await extension.api.addMemory({ accountId, text: FACT });
  const confirmed: string[] = [];
  const writes = Array.from({ length: 40 }, async (_, n) => {
    const { id } = await extension.api.addMemory({
      accountId,
      text: `Crate ${n} holds ${crypto.randomUUID().slice(0, 6)}.`,
    });
    if (confirmed.push(id) === 5) await crash();
  });
  await Promise.allSettled(writes);
  expect(confirmed.length).toBeLessThan(writes.length);

  await extension.restart();
  const chat = await ChatPage.create(extension.context, site);
  await chat.open();
  await chat.type(QUESTION);
  await waitForPreview(extension, chat);
  expectSentWith(await chat.submit(), FACT, QUESTION);
  expect((await memoriesOf(extension, accountId)).map(({ id }) => id)).toEqual(
    expect.arrayContaining(confirmed),
  );
});

test('after an update, an open tab sends its messages bare, and works again once reloaded', {
  tag: '@slow',
}, async ({ extension, chat, site, primed }) => {
  await primed.open();
  await primed.draft();
  await extension.update();
  await chat.page.bringToFront();
  expect(await chat.submit()).toBe(QUESTION);
  await chat.waitForReply();
  expect(await chat.draft()).toBe('');

  await expect(() => extension.api.overview()).toPass();
  await primed.open();
  await primed.draft();
  expectSentWith(await chat.submit(), FACT, QUESTION);
  expect(site.prompts).toHaveLength(2);
});

test('with a model file missing, memories go by keywords, and new turns wait unreadable', {
  tag: '@slow',
}, async ({ site, accountId, scratch, launch }) => {
  const extension = await launch(await copyBuildWithout('.onnx', scratch));
  await extension.api.updateSettings({ consented: true });
  await seedStore(extension, accountId, [{ text: FACT }]);
  const chat = await ChatPage.create(extension.context, site);
  await chat.open();
  expect(await chat.send(TOLD)).toBe(TOLD);
  const waiting = () => readTable(extension, accountId, 'jobs');
  await expect.poll(waiting).toHaveLength(1);
  await chat.open();
  await chat.type(QUESTION);
  await expectStatus(extension, chat, { count: 1 });
  expectSentWith(await chat.submit(), FACT, QUESTION);
  await expect.poll(async () => (await extension.api.overview()).models).toMatch(/missing|failed/);
  await expect.poll(waiting).toHaveLength(2);
  expect(JSON.stringify([await waiting(), await turnsOf(extension, accountId)])).not.toContain('trombone');
  expect(await textsOf(extension, accountId)).toEqual([FACT]);
});
