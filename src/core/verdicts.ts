import type { Judge, Pair, Verdict } from '../judge/judge';
import { fullText } from '../memory/full-text';

/** A plan that still asks for more after this many fetches is racing a store that keeps moving. */
const MAX_FETCHES = 12;

/** Enough to keep both workers busy, and few enough that a live turn gets in between two calls. */
const PAIRS_A_CALL = 48;

const keyOf = ([earlier, later, hints]: Pair): string =>
  JSON.stringify([fullText(earlier), earlier.subject, fullText(later), later.subject, hints?.hint]);

/** The verdicts that one change needs. A plan reads them synchronously, and what it missed is fetched together. */
export class Verdicts {
  private readonly known = new Map<string, Verdict>();
  private readonly missed = new Map<string, Pair>();
  private fetchesLeft = MAX_FETCHES;

  constructor(private readonly judge: Judge) {}

  /** A plan asked for a verdict that isn't known yet, so it must run again after `fetch`. */
  get areMissing(): boolean {
    return this.missed.size > 0;
  }

  /** A verdict that can't be had is `unsure`, which loses nothing and hides nothing. */
  readonly of = (pair: Pair): Verdict => {
    const known = this.known.get(keyOf(pair));
    if (known || this.fetchesLeft === 0) return known ?? 'unsure';
    this.missed.set(keyOf(pair), pair);
    return 'distinct';
  };

  async fetch(): Promise<void> {
    const asked = [...this.missed];
    this.missed.clear();
    this.fetchesLeft--;
    try {
      while (asked.length > 0) {
        const call = asked.splice(0, PAIRS_A_CALL);
        const verdicts = await this.judge.compare(call.map(([, pair]) => pair));
        for (const [row, [key]] of call.entries()) this.known.set(key, verdicts[row] ?? 'unsure');
      }
    } catch (error) {
      console.warn('The judge failed, so these pairs are left to the user.', error);
      this.fetchesLeft = 0;
    }
  }
}
