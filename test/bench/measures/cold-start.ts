import { SHORT_PAIRS } from '../corpus';
import { type Measure, median } from '../measure';

/** The draft is entered as soon as the page has a composer. */
export const coldStart: Measure = async (side, repeats) => {
  const byMeaning: number[] = [];
  const first: number[] = [];
  for (const { draft } of SHORT_PAIRS.slice(0, repeats(9))) {
    await side.signIn(10_000);
    const chat = await side.openChat();
    await chat.type(draft);
    const lookups = await side.lookupsOf(chat, draft);
    const { startedAt, answeredAt } = lookups.find(({ depth }) => depth !== 'keywords');
    byMeaning.push(answeredAt - startedAt);
    first.push(lookups[0].answeredAt - startedAt);
  }
  const notes = {
    fastest: Math.min(...byMeaning),
    slowest: Math.max(...byMeaning),
    ...(side.isOurs && { 'first answer of any kind': median(first) }),
  };
  return { value: median(byMeaning), notes };
};
