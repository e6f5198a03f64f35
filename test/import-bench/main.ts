// npm run bench:import -- [chats]. It reads /proc, so it runs on Linux.
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SHORT_PAIRS } from '../bench/corpus';
import { median, p95 } from '../bench/measure';
import { ChatPage } from '../harness/chat-page';
import { Extension } from '../harness/extension';
import { StandIn } from '../stand-in/server';
import { writeExport } from './export-file';

const chats = Number(process.argv[2] ?? 300);
const SAMPLE_MS = 500;
const IDLE_SAMPLES = 20;
const FIFTHS = [1, 2, 3, 4, 5];

const folder = await mkdtemp(join(tmpdir(), 'claude-mem-import-'));
const path = join(folder, 'conversations.json');
await writeExport(path, chats);
const megabytes = (await stat(path)).size / 1e6;

const site = await StandIn.start();
const extension = await Extension.launch(site);
const devtools = await extension.context.browser().newBrowserCDPSession();
const accountId = site.accountId as string;

/** The proportional set size of all the browser's processes. */
async function residentMegabytes(): Promise<number> {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  let kibibytes = 0;
  for (const { id } of processInfo) {
    const rollup = await readFile(`/proc/${id}/smaps_rollup`, 'utf8').catch(() => '');
    kibibytes += Number(/^Pss:\s+(\d+)/m.exec(rollup)?.[1] ?? 0);
  }
  return (kibibytes * 1024) / 1e6;
}

async function cpuSeconds(): Promise<number> {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

let drafts = 0;
async function recallMs(): Promise<number> {
  const { draft: text } = SHORT_PAIRS[drafts++ % SHORT_PAIRS.length];
  const start = performance.now();
  await extension.api.preview({ accountId, text, turn: 1, added: [], dropped: [], depth: 'fused' });
  return performance.now() - start;
}

/** Samples memory and a draft's recall until `isOver`. */
async function watch(isOver: (seconds: number) => Promise<boolean>) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  const recalls: number[] = [];
  let peak = 0;
  while (!(await isOver(seconds()))) {
    recalls.push(await recallMs());
    peak = Math.max(peak, await residentMegabytes());
    await sleep(SAMPLE_MS);
  }
  return { seconds: seconds(), peak, recall: [median(recalls), p95(recalls)] };
}

try {
  await extension.api.updateSettings({ consented: true });
  await (await ChatPage.create(extension.context, site)).open();
  for (const { memory: text } of SHORT_PAIRS.slice(0, IDLE_SAMPLES))
    await extension.api.addMemory({ accountId, text });
  // Those loaded the judge, and this loads the embedder.
  await extension.api.tryPrompt({ accountId, text: SHORT_PAIRS[0].draft });
  const page = await extension.openPage('library.html#import');
  const idle = await watch(async () => drafts >= IDLE_SAMPLES);
  const before = await residentMegabytes();

  const cpuBefore = await cpuSeconds();

  const fifthsAt: number[] = [];
  await page.locator('input[type=file]').setInputFiles(path);
  const reading = await watch(async (seconds) => {
    const [file] = (await extension.api.importStatus({ accountId })).files;
    for (const fifth of FIFTHS)
      if (file?.done >= (chats * fifth) / FIFTHS.length) fifthsAt[fifth - 1] ??= seconds;
    if (await page.getByRole('alert').count()) throw new Error(await page.getByRole('alert').innerText());
    return file?.finished;
  });
  const { files, groups } = await extension.api.importStatus({ accountId });
  await page.getByRole('button', { name: 'Add to memory' }).click();
  const adding = await watch(() => page.locator('.import-outcome .notice').isVisible());

  const figures = {
    loadAverage: loadavg()[1],
    chats,
    megabytes,
    messages: files[0].tally.messages,
    candidates: groups.reduce((sum, { size }) => sum + size, 0),
    readingSeconds: reading.seconds,
    messagesPerSecond: files[0].tally.messages / reading.seconds,
    secondsByFifth: fifthsAt.map((at, fifth) => at - (fifthsAt[fifth - 1] ?? 0)),
    addingSeconds: adding.seconds,
    cpuSeconds: (await cpuSeconds()) - cpuBefore,
    megabytesPerSecond: megabytes / (reading.seconds + adding.seconds),
    moreMemory: { reading: reading.peak - before, adding: adding.peak - before },
    recallMedianAndP95: { idle: idle.recall, reading: reading.recall, adding: adding.recall },
  };
  console.log(
    JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(1)) : value)),
  );
} finally {
  await extension.close();
  await site.close();
  await rm(folder, { recursive: true });
}
