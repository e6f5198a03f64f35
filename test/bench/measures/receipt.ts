import { setTimeout as sleep } from 'node:timers/promises';
import { TOLD } from '../corpus';
import { type Measure, median, p95 } from '../measure';

/** A typist's pause before Enter, in which the preview becomes ready. */
const PAUSE_MS = 300;

/** From Enter on an ordinary message with a fact to its receipt. One from which nothing is kept has none to time. */
export const receipt: Measure = async (side, repeats) => {
  await side.signIn(10_000);
  const chat = await side.openForSending();
  const messages = TOLD.slice(0, repeats(TOLD.length));
  const delays: number[] = [];
  for (const message of messages) {
    await chat.type(message);
    await sleep(PAUSE_MS);
    await chat.submit();
    const delay = await chat.page.evaluate<number | undefined>('bench.receiptDelay()');
    if (delay !== undefined) delays.push(delay);
    await chat.waitForReply();
    await chat.goTo('/new');
  }
  if (delays.length === 0) throw new Error('No message got a receipt.');
  const notes = {
    median: median(delays),
    'the first since the engine started': delays[0],
    '% with a receipt': (100 * delays.length) / messages.length,
  };
  return { value: p95(delays), notes };
};
