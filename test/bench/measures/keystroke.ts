import { setTimeout as sleep } from 'node:timers/promises';
import { memoryTexts, SHORT_PAIRS } from '../corpus';
import { type Measure, median, p95 } from '../measure';
import type { Side } from '../side';

const TURNS = 200;
const KEYS_A_ROUND = 20;
const KEY_GAP_MS = 100;
const STREAM_GAP_MS = 50;
const LONG_REPLY = `${'The reply goes on, a few words at a time. '.repeat(10)}\n\n`.repeat(240);

/** A long chat in which a reply streams. Its result types keys there, and gives what each cost. */
async function typistFor(side: Side): Promise<(keys: string) => Promise<number[]>> {
  side.site.set({ streamMs: STREAM_GAP_MS, pageSize: 2 * TURNS });
  const chat = await side.openForSending(`/chat/${side.site.seedChat(memoryTexts(TURNS))}`);
  side.site.replyWith(LONG_REPLY);
  await chat.type('Tell me a long story');
  await chat.submit();
  await chat.part('stop').waitFor();

  const session = await chat.page.context().newCDPSession(chat.page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function busyMs(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  }

  return async (keys) => {
    const costs: number[] = [];
    let before = await busyMs();
    for (const key of keys) {
      await Promise.all([chat.page.keyboard.type(key), sleep(KEY_GAP_MS)]);
      const after = await busyMs();
      costs.push(after - before);
      before = after;
    }
    if (!(await chat.part('stop').isVisible())) throw new Error('The reply ended before the typing did.');
    return costs;
  };
}

/**
 * All the CPU time of the page's main thread from one key to the next, so work that we put off counts too.
 * The two pages take turns, since a machine's speed drifts by more than the difference between them.
 */
export const keystroke: Measure = async (side, repeats, usual) => {
  await usual.stopEngine();
  await side.signIn(10_000);
  const typists = [await typistFor(side), await typistFor(usual)];
  const keys = SHORT_PAIRS.map(({ draft }) => draft).join(' ');
  const [ours, bare]: number[][] = [[], []];
  for (let start = 0; start < repeats(240); start += KEYS_A_ROUND) {
    const round = keys.slice(start, start + KEYS_A_ROUND);
    ours.push(...(await typists[0](round)));
    bare.push(...(await typists[1](round)));
  }
  await usual.stopEngine();
  const notes = { median: median(ours), 'bare page': p95(bare), 'its median': median(bare) };
  return { value: p95(ours), baseline: p95(bare), notes };
};
