import type { TurnRecord } from '../../../src/chat/turn';
import type { Memory } from '../../../src/memory/record';
import { accountDbName } from '../../../src/store/account-db';
import type { Extension } from '../../harness/extension';
import { memoryOf, sourceOf } from '../../harness/memory-of';

export const DAY = 86_400_000;

export type Seed = Partial<Memory> & { text: string; chatId?: string; turn?: number; quote?: string };

function fromSeed(
  { text, chatId = 'chat-1', turn = 1, quote = text, ...fields }: Seed,
  fallbackTime: number,
): Memory {
  const { id = crypto.randomUUID(), saidAt = fallbackTime } = fields;
  const sources = [sourceOf(quote, { key: id, at: saidAt, chatId, turn })];
  return memoryOf(text, { id, type: 'preference', sources, saidAt, ...fields });
}

/** Writes rows straight into an account's database, which the engine must have made and not yet read. */
export async function writeRows(extension: Extension, accountId: string, table: string, rows: unknown[]) {
  const page = await extension.ownPage();
  await page.evaluate(
    ({ name, table, json }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(table, 'readwrite');
          for (const row of JSON.parse(json)) transaction.objectStore(table).put(row);
          transaction.oncomplete = resolve;
          transaction.onabort = () => reject(transaction.error);
          opening.result.close();
        };
      }),
    { name: accountDbName(accountId), table, json: JSON.stringify(rows) },
  );
}

/** Makes `accountId` the last active account, holding just these memories, given the newest first. */
export async function seedStore(
  extension: Extension,
  accountId: string,
  seeds: Seed[],
  turns: TurnRecord[] = [],
) {
  // Wiping makes the engine forget what it has read, and listing makes an unread store.
  await extension.api.wipe({ accountId });
  await extension.api.newestMemories({ accountId, limit: 1 });
  const now = Date.now();
  const memories = seeds.map((seed, index) => fromSeed(seed, now - (index + 1) * 1000));
  await writeRows(extension, accountId, 'memories', memories);
  await writeRows(extension, accountId, 'turns', turns);
  await extension.api.enter({ accountId });
}

export const numbered = (count: number): Seed[] =>
  Array.from({ length: count }, (_, index) => ({ text: `Fact number ${index + 1}.` }));
