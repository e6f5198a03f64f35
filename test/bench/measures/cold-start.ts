import { setTimeout as sleep } from 'node:timers/promises';
import { SHORT_PAIRS } from '../corpus';
import { type Measure, median } from '../measure';

const SECOND_MODEL_MS = 1500;

/** The draft is entered as soon as the page has a composer. */
export const coldStart: Measure = async (side, repeats) => {
  const byMeaning: number[] = [];
  const first: number[] = [];
  const final: number[] = [];
  for (const { draft } of SHORT_PAIRS.slice(0, repeats(9))) {
    await side.signIn(10_000);
    const chat = await side.openChat();
    await chat.type(draft);
    const lookups = await side.lookupsOf(chat, draft);
    const { startedAt, answeredAt } = lookups.find(({ depth }) => depth !== 'keywords');
    byMeaning.push(answeredAt - startedAt);
    first.push(lookups[0].answeredAt - startedAt);
    if (!side.isOurs) continue;
    await sleep(SECOND_MODEL_MS);
    lookups.push(...(await chat.page.evaluate<typeof lookups>('bench.readLookups()')));
    final.push(lookups.findLast(({ depth }) => depth === 'fused').answeredAt - startedAt);
  }
  const notes = { 'first answer of any kind': median(first), 'with both models': median(final) };
  return { value: median(byMeaning), notes: side.isOurs ? notes : undefined };
};
