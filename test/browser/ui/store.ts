import type { TurnRecord } from '../../../src/chat/turn';
import type { Memory } from '../../../src/memory/record';
import { accountDbName } from '../../../src/store/account-db';
import type { Extension } from '../../harness/extension';

export const DAY = 86_400_000;

export type Seed = Partial<Memory> & { text: string; chatId?: string; turn?: number; quote?: string };

function memoryOf({ chatId = 'chat-1', turn = 1, quote, ...seed }: Seed, fallbackTime: number): Memory {
  const at = seed.saidAt ?? fallbackTime;
  const id = seed.id ?? crypto.randomUUID();
  const span = [0, seed.text.length] as const;
  return {
    id,
    type: 'preference',
    stance: 'fact',
    confidence: 0.9,
    entities: [],
    sources: [
      { key: id, span, quote: quote ?? seed.text, at, origin: 'chat', speaker: 'user', chatId, turn },
    ],
    delivery: 'relevant',
    state: 'active',
    replaces: [],
    conflicts: [],
    events: [],
    saidAt: at,
    storedAt: at,
    updatedAt: at,
    ...seed,
  };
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
  await extension.api.enter({ accountId });
  // Entering reads the store. Wiping makes the engine forget that, and listing makes an unread one.
  await extension.api.wipe({ accountId });
  await extension.api.newestMemories({ accountId, limit: 1 });
  const now = Date.now();
  const memories = seeds.map((seed, index) => memoryOf(seed, now - (index + 1) * 1000));
  await writeRows(extension, accountId, 'memories', memories);
  await writeRows(extension, accountId, 'turns', turns);
}

export const numbered = (count: number): Seed[] =>
  Array.from({ length: count }, (_, index) => ({ text: `Fact number ${index + 1}.` }));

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
