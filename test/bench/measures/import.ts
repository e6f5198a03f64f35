import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { spacesFor } from '../../../src/models/models';
import { memoryTexts } from '../corpus';
import type { Measure } from '../measure';
import type { Side } from '../side';

const POLL_MS = 250;
const PATIENCE_MS = 300_000;

/** From choosing the file in the library until every line has all its vectors on disk. */
async function importOurs(side: Side, accountId: string, texts: string[]): Promise<number> {
  const page = await side.extension.openPage('library.html#import');
  const input = page.locator('input[type=file]').first();
  await input.waitFor({ state: 'attached' });
  const buffer = Buffer.from(texts.map((text) => `- ${text}\n`).join(''));
  const due = texts.flatMap((text) => spacesFor(text)).length;

  const start = performance.now();
  await input.setInputFiles({ name: 'memories.md', mimeType: 'text/markdown', buffer });
  await page.getByRole('button', { name: 'Add to memory' }).click({ timeout: PATIENCE_MS });
  while ((await side.callStore<number>('countVectors', accountId)) < due) {
    if (performance.now() - start > PATIENCE_MS) throw new Error('The import never got all its vectors.');
    await sleep(POLL_MS);
  }
  return performance.now() - start;
}

async function importUsual(side: Side, accountId: string, texts: string[]): Promise<number> {
  const page = await side.extension.ownPage();
  const start = performance.now();
  const { error } = await page.evaluate(
    `chrome.runtime.sendMessage(${JSON.stringify({ accountId, texts })})`,
  );
  if (error) throw new Error(error);
  return performance.now() - start;
}

/** Into a new account, with the models already loaded. */
export const embedRate: Measure = async (side, repeats) => {
  await side.signIn(100);
  await side.warmUp(await side.openChat());
  const accountId = randomUUID();
  side.site.accountId = accountId;
  await side.extension.closeTabs();
  if (side.isOurs) await side.warmUp(await side.openChat());
  const texts = memoryTexts(repeats(2000));
  const elapsed = await (side.isOurs ? importOurs : importUsual)(side, accountId, texts);
  return { value: (1000 * texts.length) / elapsed };
};
