import { setTimeout as sleep } from 'node:timers/promises';
import { splitBlock } from '../../../src/block/block';
import type { ChatPage } from '../../harness/chat-page';
import { LONG_PAIRS, SHORT_PAIRS } from '../corpus';
import { type Measure, median, p95, percentTrue } from '../measure';

const LAST_KEYS = 4;
const KEY_GAP_MS = 60;
/** A typist's pause before Enter, in which the preview becomes ready. */
const PAUSE_MS = 300;

/** Each send opens a new chat, since a chat is never sent the same memory twice. */
function measureSends(enterDraft: (chat: ChatPage, draft: string) => Promise<void>): Measure {
  return async (side, repeats) => {
    await side.signIn(10_000);
    const chat = await side.openForSending();
    const short = SHORT_PAIRS.slice(0, repeats(40));
    const long = LONG_PAIRS.slice(0, repeats(10));
    const delays: number[] = [];
    const hits: boolean[] = [];
    for (const { memory, draft } of [...short, ...long]) {
      const prompt = await chat.promptAfter(async () => {
        await enterDraft(chat, draft);
        await chat.page.keyboard.press('Enter');
      });
      const { lines = [], text } = splitBlock(prompt);
      if (text !== draft) throw new Error(`"${draft}" arrived as "${text}".`);
      hits.push(lines.some((line) => line.includes(memory)));
      delays.push(await chat.page.evaluate('bench.times.request - bench.times.enter'));
      await chat.waitForReply();
      await chat.goTo('/new');
    }
    const accuracy = {
      '% with the right memory': percentTrue(hits),
      '% of long drafts with it': percentTrue(hits.slice(short.length)),
    };
    return { value: p95(delays), notes: { median: median(delays), ...(side.isOurs && accuracy) } };
  };
}

export const sendTyped = measureSends(async (chat, draft) => {
  await chat.type(draft.slice(0, -LAST_KEYS));
  await chat.typeKeys(draft.slice(-LAST_KEYS), KEY_GAP_MS);
  await sleep(PAUSE_MS);
});

export const sendPasted = measureSends(async (chat, draft) => {
  await chat.composer.focus();
  await chat.paste(draft);
});
