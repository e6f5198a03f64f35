// Runs the main loop from each store package, unpacked outside the checkout: npm run test:firefox
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect as strictExpect } from '@playwright/test';
import type { EngineApi } from '../../src/protocol/api';
import { Extension } from '../harness/extension';
import { launchFirefox } from '../harness/firefox';
import { LOOPS } from '../harness/loops';
import { expectSentWith, FACT, QUESTION, UNRELATED } from '../harness/memories';
import { sendInNewChat, type Tab } from '../harness/tab';
import { unpack } from '../harness/unpack';
import { StandIn } from '../stand-in/server';

const expect = strictExpect.configure({ timeout: 60_000 });

async function runLoops(name: string, site: StandIn, api: EngineApi, tab: Tab): Promise<void> {
  await api.updateSettings({ consented: true });
  for (const [index, { generation, locale, told, kept, asked }] of LOOPS.entries()) {
    site.reset();
    site.set({ generation, locale, editorProperty: index % 2 === 0 });
    const accountId = site.accountId as string;
    expect(await sendInNewChat(site, tab, told)).toBe(told);
    await expect.poll(() => api.newestMemories({ accountId, limit: 9 })).toHaveLength(1);
    await expect.poll(async () => (await api.overview()).models).toBe('ready');
    expectSentWith(await sendInNewChat(site, tab, asked), kept, asked);
    console.log(`ok  ${name}: ${generation}, ${locale}`);
  }
  expect(await sendInNewChat(site, tab, UNRELATED)).toBe(UNRELATED);
}

async function checkChrome(site: StandIn, folder: string): Promise<void> {
  const extension = await Extension.launch(site, { folder });
  try {
    await runLoops('Chromium', site, extension.api, await extension.context.newPage());
    expect(await extension.foreignRequests()).toEqual([]);
  } finally {
    await extension.close();
  }
}

async function checkFirefox(site: StandIn, folder: string): Promise<void> {
  const { browser, api } = await launchFirefox(site, folder);
  try {
    const tab = await browser.newPage();
    await runLoops('Firefox', site, api, tab);
    await api.addMemory({ accountId: site.accountId as string, text: FACT });
    site.set({ editorProperty: false, acceptsDomWrites: false });
    expectSentWith(await sendInNewChat(site, tab, QUESTION), FACT, QUESTION);
    console.log('ok  Firefox: by editing commands');
  } finally {
    await browser.close();
  }
}

const scratch = await mkdtemp(join(tmpdir(), 'claude-mem-packages-'));
const site = await StandIn.start();
try {
  await checkFirefox(site, await unpack('firefox', scratch));
  await checkChrome(site, await unpack('chrome', scratch));
} finally {
  await site.close();
  await rm(scratch, { recursive: true, force: true });
}
