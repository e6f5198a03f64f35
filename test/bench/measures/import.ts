import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Space, spacesFor } from '../../../src/models/models';
import { memoryTexts } from '../corpus';
import type { Measure, Reading } from '../measure';
import type { Side } from '../side';

const POLL_MS = 250;
const PATIENCE_MS = 300_000;

const rateSince = (start: number, texts: string[]) => (1000 * texts.length) / (performance.now() - start);

/** From choosing the file in the library until every line has all its vectors on disk. */
async function importOurs(side: Side, accountId: string, texts: string[]): Promise<Reading> {
  const page = await side.extension.openPage('library.html#import');
  const input = page.locator('input[type=file]').first();
  await input.waitFor({ state: 'attached' });
  const buffer = Buffer.from(texts.map((text) => `- ${text}\n`).join(''));

  const start = performance.now();
  await input.setInputFiles({ name: 'memories.md', mimeType: 'text/markdown', buffer });
  await page.getByRole('button', { name: 'Add to memory' }).click({ timeout: PATIENCE_MS });

  async function rateOf(space: Space): Promise<number> {
    const due = texts.filter((text) => spacesFor(text).includes(space)).length;
    while ((await side.callStore<Record<Space, number>>('countVectors', accountId))[space] < due) {
      if (performance.now() - start > PATIENCE_MS) throw new Error('The import never got all its vectors.');
      await sleep(POLL_MS);
    }
    return rateSince(start, texts);
  }
  const notes = { 'until every line has its multilingual vector': await rateOf('multilingual') };
  return { value: await rateOf('english'), notes };
}

async function importUsual(side: Side, accountId: string, texts: string[]): Promise<Reading> {
  const page = await side.extension.ownPage();
  const start = performance.now();
  const { error } = await page.evaluate(
    `chrome.runtime.sendMessage(${JSON.stringify({ accountId, texts })})`,
  );
  if (error) throw new Error(error);
  return { value: rateSince(start, texts) };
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
  return (side.isOurs ? importOurs : importUsual)(side, accountId, texts);
};
