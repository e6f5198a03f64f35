import { expect } from '@playwright/test';
import type { TurnRecord } from '../../src/chat/turn';
import type { Memory } from '../../src/memory/record';
import { ASK_TAB_STATUS } from '../../src/protocol/background';
import type { TabStatus } from '../../src/protocol/page';
import { accountDbName } from '../../src/store/account-db';
import type { ChatPage } from './chat-page';
import type { Extension } from './extension';

/** A memory, and a prompt that it should go with. */
export const FACT = 'My sailboat is called Petrel and is moored in Falmouth.';
export const QUESTION = 'Where is my sailboat Petrel moored?';
export const UNRELATED = 'Explain how rainbows form.';

/** A message that leaves a memory, and a matcher for that memory's text. */
export const TOLD = 'Remember that I play the trombone.';
export const KEPT = expect.stringContaining('I play the trombone');

const BLOCK = /^<claude-mem>\n((?:(?!<\/?claude-mem>).+\n)+)<\/claude-mem>\n\n/;

/** Reads a prompt as the server would, without the product's own parser. */
export function partsOf(prompt: string): { block: string | undefined; text: string } {
  const [whole = '', block] = BLOCK.exec(prompt) ?? [];
  return { block, text: prompt.slice(whole.length) };
}

export function expectSentWith(prompt: string, memory: string, text: string): void {
  expect(partsOf(prompt)).toEqual({ block: expect.stringContaining(memory), text });
}

/** The rows of one table of an account's database, as they are on disk. */
export async function readTable<Row>(extension: Extension, accountId: string, table: string): Promise<Row[]> {
  const page = await extension.ownPage();
  return page.evaluate(`(async ([name, table]) => {
    if (!(await indexedDB.databases()).some((db) => db.name === name)) return [];
    const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const db = await done(indexedDB.open(name));
    try {
      return await done(db.transaction(table).objectStore(table).getAll());
    } finally {
      db.close();
    }
  })(${JSON.stringify([accountDbName(accountId), table])})`);
}

export const memoriesOf = (extension: Extension, accountId: string) =>
  readTable<Memory>(extension, accountId, 'memories');

export const textsOf = async (extension: Extension, accountId: string) =>
  (await memoriesOf(extension, accountId)).map(({ text }) => text).sort();

/** The texts in one state, the newest first, as the engine lists them. */
export async function storedTexts(
  extension: Extension,
  accountId: string,
  state: Memory['state'] | 'any' = 'active',
) {
  const { memories } = await extension.api.listMemories({
    accountId,
    filter: { state },
    offset: 0,
    limit: 1000,
  });
  return memories.map(({ text }) => text);
}

export const turnsOf = async (extension: Extension, accountId: string) =>
  (await readTable<TurnRecord>(extension, accountId, 'turns')).sort((a, b) => a.at - b.at);

/** Waits until exactly `count` turns are on record and the queue has dealt with them. */
export async function expectTurns(
  extension: Extension,
  accountId: string,
  count: number,
): Promise<TurnRecord[]> {
  const progress = async () => ({
    turns: (await turnsOf(extension, accountId)).length,
    jobs: (await readTable(extension, accountId, 'jobs')).length,
  });
  await expect.poll(progress, { intervals: [25] }).toEqual({ turns: count, jobs: 0 });
  return turnsOf(extension, accountId);
}

/** What the popup would be told by a tab. */
export async function statusOf(extension: Extension, chat: ChatPage): Promise<TabStatus | undefined> {
  return (await extension.ownPage()).evaluate(`(async ([url, ask]) => {
    const tab = (await chrome.tabs.query({})).findLast((tab) => tab.url === url);
    return tab && chrome.tabs.sendMessage(tab.id, ask).catch(() => undefined);
  })(${JSON.stringify([chat.page.url(), ASK_TAB_STATUS])})`);
}

export async function expectStatus(
  extension: Extension,
  chat: ChatPage,
  status: Partial<TabStatus>,
): Promise<void> {
  await expect.poll(() => statusOf(extension, chat), { intervals: [25] }).toMatchObject(status);
}

/** Waits until the draft has a memory to go with it, so that a busy machine can't miss the send's deadline. */
export async function waitForPreview(extension: Extension, chat: ChatPage): Promise<void> {
  await expect
    .poll(async () => (await statusOf(extension, chat))?.count, { intervals: [25] })
    .toBeGreaterThan(0);
}
