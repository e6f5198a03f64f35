import { LONG_PAIRS, type Pair, SHORT_PAIRS } from '../corpus';
import { hitRates } from '../exactness';
import { USUAL_IN_MEMORY_PATH } from '../folders';
import { type Measure, median, p95 } from '../measure';

/** The usual design takes seconds a draft in the largest store. */
const FEW_DRAFTS = { short: 20, long: 4 };
const ALL_DRAFTS = { short: SHORT_PAIRS.length, long: 10 };

export function recallAt(size: number): Measure {
  return async (side, repeats) => {
    async function timeDrafts(counts: typeof ALL_DRAFTS, path?: string) {
      await side.signIn(size);
      const chat = await side.openChat(path);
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

      const short = await time(SHORT_PAIRS, counts.short);
      const long = await time(LONG_PAIRS, counts.long);
      return {
        value: p95(short.trips),
        notes: {
          median: median(short.trips),
          'p95 after the last key': p95(short.sinceKey),
          'median for long drafts': median(long.trips),
        },
      };
    }

    const { value, notes } = await timeDrafts(side.isOurs ? ALL_DRAFTS : FEW_DRAFTS);
    if (side.isOurs) return { value, notes: { ...notes, ...(await hitRates(size)) } };
    const held = await timeDrafts(ALL_DRAFTS, USUAL_IN_MEMORY_PATH);
    const heldNotes = {
      'with its vectors in memory': held.value,
      'its median': held.notes.median,
      'its median for long drafts': held.notes['median for long drafts'],
    };
    return { value, inMemory: held.value, notes: { ...notes, ...heldNotes } };
  };
}
