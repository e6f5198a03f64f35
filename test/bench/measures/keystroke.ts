import { setTimeout as sleep } from 'node:timers/promises';
import { memoryTexts, SHORT_PAIRS } from '../corpus';
import { type Measure, median, p95 } from '../measure';

const TURNS = 200;
const KEY_GAP_MS = 100;
const STREAM_GAP_MS = 50;
const LONG_REPLY = `${'The reply goes on, a few words at a time. '.repeat(10)}\n\n`.repeat(120);

/** All the CPU time of the page's main thread from one key to the next, so work that we put off counts too. */
export const keystroke: Measure = async (side, repeats) => {
  await side.signIn(10_000);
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

  const drafts = SHORT_PAIRS.map(({ draft }) => draft).join(' ');
  const costs: number[] = [];
  let before = await busyMs();
  for (const key of drafts.slice(0, repeats(240))) {
    await Promise.all([chat.page.keyboard.type(key), sleep(KEY_GAP_MS)]);
    const after = await busyMs();
    costs.push(after - before);
    before = after;
  }
  if (!(await chat.part('stop').isVisible())) throw new Error('The reply ended before the typing did.');
  return { value: p95(costs), notes: { median: median(costs) } };
};
