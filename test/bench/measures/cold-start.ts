import { SHORT_PAIRS } from '../corpus';
import { type Measure, median } from '../measure';

/** The draft is entered as soon as the page has a composer. */
export const coldStart: Measure = async (side, repeats) => {
  const byMeaning: number[] = [];
  const first: number[] = [];
  for (const { draft } of SHORT_PAIRS.slice(0, repeats(5))) {
    await side.signIn(10_000);
    const lookups = await side.lookUp(await side.openChat(), draft);
    const { startedAt, answeredAt } = lookups.find(({ depth }) => depth !== 'keywords');
    byMeaning.push(answeredAt - startedAt);
    first.push(lookups[0].answeredAt - startedAt);
  }
  return { value: median(byMeaning), notes: { 'first answer of any kind': median(first) } };
};
