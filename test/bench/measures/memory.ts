import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { LONG_PAIRS, SHORT_PAIRS } from '../corpus';
import type { Measure } from '../measure';
import type { Side } from '../side';

/** Sending it has the judge loaded. It states no fact, so the store stays as it is. */
const MESSAGE = 'Explain how rainbows form.';
/** Long enough for the judge to load, and to read it. */
const SETTLE_MS = 5000;
/** Long enough for the browser's own collection of an idle heap. */
const IDLE_MS = 35_000;

/** The extension's renderer, which holds the engine, its workers and the service worker. Zeros if it has ended. */
export async function extensionProcess(
  side: Pick<Side, 'extension'>,
): Promise<{ megabytes: number; cpuMs: number }> {
  const session = await side.extension.context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const listing = execFileSync('ps', ['-Aww', '-o', 'pid=,rss=,args='], { encoding: 'utf8' });
  const total = { megabytes: 0, cpuMs: 0 };
  for (const line of listing.split('\n').filter((each) => each.includes('--extension-process'))) {
    const [pid, kibibytes] = line.trim().split(/\s+/).map(Number);
    const process = processInfo.find(({ id }) => id === pid);
    if (!process) continue;
    total.megabytes += (kibibytes * 1024) / 1e6;
    total.cpuMs += process.cpuTime * 1000;
  }
  return total;
}

/** After ordinary use from a fresh start, with no collection forced. */
export const memory: Measure = async (side, repeats) => {
  await side.signIn(10_000);
  const chat = await side.openChat();
  for (const { draft } of [...SHORT_PAIRS.slice(0, repeats(10)), ...LONG_PAIRS.slice(0, 2)]) {
    await side.lookUp(chat, draft);
  }
  const unsent = await extensionProcess(side);
  await chat.send(MESSAGE);
  await sleep(SETTLE_MS);
  const before = await extensionProcess(side);
  const idleMs = repeats(IDLE_MS);
  await sleep(idleMs);
  const after = await extensionProcess(side);
  if (after.megabytes === 0) throw new Error("The extension's process was not found.");
  return {
    value: before.megabytes,
    notes: {
      'before a message is sent': unsent.megabytes,
      'after an idle spell': after.megabytes,
      '% of a core in it': (100 * (after.cpuMs - before.cpuMs)) / idleMs,
    },
  };
};
