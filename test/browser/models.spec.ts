import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKER_FILE } from '../../src/models/messages';
import { dot } from '../../src/util/dot';
import { ChatPage } from '../harness/chat-page';
import { copyBuildWithout, type Extension } from '../harness/extension';
import { expect, test } from '../harness/test';
import type { StandIn } from '../stand-in/server';
import { seedStore } from './ui/store';

const MEMORY = 'Our orders database is PostgreSQL.';

/** Gives what a new browser's popup says, and the prompt of a related message. */
async function tryOut(site: StandIn, extension: Extension): Promise<{ notice: string; prompt: string }> {
  await extension.api.updateSettings({ consented: true });
  // Only a memory that was checked while there was a model goes unasked.
  const id = crypto.randomUUID();
  await seedStore(extension, site.accountId, [{ id, text: MEMORY }]);
  const chat = await ChatPage.create(extension.context, site);
  await chat.open();
  const text = 'How do I back up the PostgreSQL orders database?';
  const { preview } = await extension.api.tryPrompt({ accountId: site.accountId, text });
  expect(preview).toMatchObject({ depth: 'keywords', notes: [{ memoryId: id }] });
  const notice = await (await extension.openPage('popup.html')).getByText('Keywords only').innerText();
  await chat.page.bringToFront();
  await chat.type(text);
  const badge =
    'chrome.tabs.query({ active: true }).then(([{ id }]) => chrome.action.getBadgeText({ tabId: id }))';
  await expect.poll(async () => (await extension.ownPage()).evaluate(badge)).toBe('1');
  return { notice, prompt: await chat.submit() };
}

test('the packaged worker gives the trained vectors', async ({ extension }) => {
  const references = JSON.parse(readFileSync('training/weights/embedder.reference.json', 'utf8'));
  const request = { model: 'embedder', role: 'draft', texts: references.map(({ texts }) => texts[0]) };

  const vectors = await (await extension.ownPage()).evaluate<number[][]>(`new Promise((resolve) => {
    const worker = new Worker('/${WORKER_FILE}', { type: 'module' });
    worker.onmessage = ({ data }) => {
      worker.terminate();
      resolve(data.results.map((vector) => [...vector]));
    };
    worker.postMessage(${JSON.stringify(request)});
  })`);

  for (const [index, { texts, output }] of references.entries()) {
    expect(dot(vectors[index], output) / Math.hypot(...output), texts[0]).toBeGreaterThan(0.99);
  }
});

test('a build that cannot get the models works on keywords, and says so', { tag: '@slow' }, async ({
  site,
  scratch,
  launch,
}) => {
  const nowhere = join(scratch, 'nowhere');
  const env = {
    ...process.env,
    CLAUDE_MEM_OUT: scratch,
    CLAUDE_MEM_CACHE: nowhere,
    CLAUDE_MEM_MODELS: nowhere,
  };
  execFileSync(process.execPath, ['node_modules/wxt/bin/wxt.mjs', 'build'], { env, stdio: 'pipe' });

  const { notice, prompt } = await tryOut(site, await launch(join(scratch, 'chrome-mv3')));

  expect(notice).toContain('this build has no language models');
  expect(prompt).toContain(MEMORY);
});

test('with a model file gone it works on keywords, and says so', async ({ site, scratch, launch }) => {
  const folder = await copyBuildWithout(join('models', 'table', '0.bin'), scratch);

  const { notice, prompt } = await tryOut(site, await launch(folder));

  expect(notice).toContain('failed to load');
  expect(prompt).toContain(MEMORY);
});
