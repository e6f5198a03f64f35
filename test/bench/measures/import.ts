import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { memoryTexts } from '../corpus';
import type { Measure, Reading } from '../measure';
import type { Side } from '../side';

const POLL_MS = 250;
const PATIENCE_MS = 600_000;

const rateSince = (start: number, count: number) => (1000 * count) / (performance.now() - start);

/** From choosing the file in the library until every line that was kept has its vector on disk. */
async function importOurs(side: Side, accountId: string, texts: string[]): Promise<Reading> {
  const page = await side.extension.openPage('library.html#import');
  const input = page.locator('input[type=file]').first();
  await input.waitFor({ state: 'attached' });
  const buffer = Buffer.from(texts.map((text) => `- ${text}\n`).join(''));

  const start = performance.now();
  await input.setInputFiles({ name: 'memories.md', mimeType: 'text/markdown', buffer });
  await page.getByRole('button', { name: 'Add to memory' }).click({ timeout: PATIENCE_MS });
  const readAt = performance.now();
  await page.locator('.import-outcome .notice').waitFor({ timeout: PATIENCE_MS });
  const kept = await side.callStore<number>('countMemories', accountId);
  while ((await side.callStore<number>('countVectors', accountId)) < kept) {
    if (performance.now() - readAt > PATIENCE_MS) throw new Error('The import never got all its vectors.');
    await sleep(POLL_MS);
  }
  const notes = {
    'from "Add to memory"': rateSince(readAt, kept),
    '% of lines kept': (100 * kept) / texts.length,
  };
  return { value: rateSince(start, kept), notes };
}

async function importUsual(side: Side, accountId: string, texts: string[]): Promise<Reading> {
  const page = await side.extension.ownPage();
  const start = performance.now();
  const { error } = await page.evaluate<{ error?: string }>(
    `chrome.runtime.sendMessage(${JSON.stringify({ accountId, texts })})`,
  );
  if (error) throw new Error(error);
  return { value: rateSince(start, texts.length) };
}

/** Into a new account, with the embedder already loaded. */
export const embedRate: Measure = async (side, repeats) => {
  await side.signIn(100);
  await side.warmUp(await side.openChat());
  const accountId = randomUUID();
  side.site.accountId = accountId;
  await side.extension.closeTabs();
  if (side.isOurs) await side.warmUp(await side.openChat());
  const texts = memoryTexts(repeats(2000));
  return (side.isOurs ? importOurs : importUsual)(side, accountId, texts);
};
