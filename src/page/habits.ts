import { type Gesture, mayBreakLine } from '../site/gesture';
import { distrustLastMethod } from '../site/insert';
import { isStatePrompt } from '../site/state-lag';

/** The site's state follows the editor by at least a microtask. The later waits are for a slower site. */
const SETTLE_STEPS_MS = [4, 60, 250] as const;
/** After this many tries of one text, the block may be what the site objects to. */
const TRIES_WITH_BLOCK = 2;

/** What this page has shown of how it takes a send, which no selector tells. */
export class Habits {
  /** Another extension turns Enter into a newline before the site sees it. */
  isEnterRemapped = false;
  /** No method of insertion worked at the last try. */
  isInsertBroken = false;

  private lostBlocks = 0;
  private hasDeliveredBlock = false;
  private readonly ignoredReplays = new Set<Gesture['kind']>();
  private tried = { text: '', times: 0 };

  get settleMs(): number {
    return SETTLE_STEPS_MS[this.lostBlocks] ?? Math.max(...SETTLE_STEPS_MS);
  }

  /** If not, the real event must reach the site, so that the user can always send. */
  mayHold({ kind }: Gesture): boolean {
    return !this.ignoredReplays.has(kind);
  }

  /** This site has shown that it sees a block at once, so a hold would only cost a frame. */
  needsNoWait({ kind }: Gesture): boolean {
    return kind !== 'click' && isStatePrompt() && this.hasDeliveredBlock && this.lostBlocks === 0;
  }

  mayCarryBlock(text: string): boolean {
    return this.tried.text !== text || this.tried.times < TRIES_WITH_BLOCK;
  }

  noteTry(text: string): void {
    this.tried = { text, times: this.tried.text === text ? this.tried.times + 1 : 1 };
  }

  /** If the real event fares no better than the replay did, the replay wasn't at fault. */
  noteUnsent({ kind, composer }: Gesture, wasReplayed: boolean): void {
    if (wasReplayed && !(kind !== 'click' && mayBreakLine(composer))) this.ignoredReplays.add(kind);
    else this.ignoredReplays.delete(kind);
  }

  noteAccepted({ kind }: Gesture, wasReplayed: boolean, hasBlock: boolean): void {
    this.hasDeliveredBlock ||= hasBlock;
    this.tried = { text: '', times: 0 };
    if (wasReplayed) this.ignoredReplays.delete(kind);
  }

  /** The block stood in the composer, but the message went without it. */
  noteLostBlock({ kind }: Gesture): void {
    if (this.lostBlocks > 0) distrustLastMethod();
    this.lostBlocks++;
    this.ignoredReplays.delete(kind);
  }
}
