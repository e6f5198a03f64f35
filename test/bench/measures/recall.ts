import { LONG_PAIRS, type Pair, SHORT_PAIRS } from '../corpus';
import { hitRates } from '../exactness';
import { type Measure, median, p95 } from '../measure';

/** The usual design takes seconds a draft in the largest store. */
const USUAL_DRAFTS = 20;

export function recallAt(size: number): Measure {
  return async (side, repeats) => {
    await side.signIn(size);
    const chat = await side.openChat();
    await side.warmUp(chat);

    async function time(pairs: Pair[], count: number) {
      const trips: number[] = [];
      const sinceKey: number[] = [];
      for (const { draft } of pairs.slice(0, repeats(count))) {
        const { askedAt, answeredAt, inputAt } = (await side.lookUp(chat, draft)).find(
          ({ depth }) => depth !== 'keywords',
        );
        trips.push(answeredAt - askedAt);
        sinceKey.push(answeredAt - inputAt);
      }
      return { trips, sinceKey };
    }

    const short = await time(SHORT_PAIRS, side.isOurs ? SHORT_PAIRS.length : USUAL_DRAFTS);
    const long = await time(LONG_PAIRS, side.isOurs ? 10 : 4);
    return {
      value: p95(short.trips),
      notes: {
        median: median(short.trips),
        'p95 after the last key': p95(short.sinceKey),
        'median for long drafts': median(long.trips),
        ...(side.isOurs && (await hitRates(size))),
      },
    };
  };
}
