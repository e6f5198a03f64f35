import { type Gesture, site } from '../../site';
import type { SendState } from './machine';

/** The site's state follows the editor by at least a microtask. The later waits are for a slower site. */
const SETTLE_STEPS_MS = [4, 60, 250] as const;
/** After this many tries of one text, the block may be what the site objects to. */
const TRIES_WITH_BLOCK = 2;

/** What earlier sends have shown of how this page takes one, which no selector tells. */
export class SiteQuirks {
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

  /**
   * Whether we may swallow the gesture and replay it. Not once the site has ignored a replay, so that the user can
   * always send.
   */
  mayHold({ kind }: Gesture): boolean {
    return !this.ignoredReplays.has(kind);
  }

  /** This site has shown that it sees a block at once, so a hold would only cost a frame. */
  needsNoWait({ kind }: Gesture): boolean {
    return kind !== 'click' && site.composer.hasNoLag() && this.hasDeliveredBlock && this.lostBlocks === 0;
  }

  mayCarryBlock({ kind }: Gesture, text: string): boolean {
    if (kind === 'enter' && this.isEnterRemapped) return false;
    return this.tried.text !== text || this.tried.times < TRIES_WITH_BLOCK;
  }

  /** Takes a send that has ended. If the real event fares no better than a replay did, the replay wasn't at fault. */
  noteTry({ kind, composer }: Gesture, text: string, { gesture, outcome, wasSendDisabled }: SendState): void {
    if (wasSendDisabled) return;
    this.tried = { text, times: this.tried.text === text ? this.tried.times + 1 : 1 };
    if (outcome !== 'stayed') return;
    const mayBeNewline = kind !== 'click' && site.input.mayBreakLine(composer);
    if (gesture === 'replayed' && !mayBeNewline) this.ignoredReplays.add(kind);
    else this.ignoredReplays.delete(kind);
  }

  /** Takes a message that the site accepted. `hadBlock` is of the composer, and `hasBlock` of the transcript. */
  noteAccepted(
    { kind }: Gesture,
    sent: { wasReplayed: boolean; hadBlock: boolean; hasBlock: boolean },
  ): void {
    const isLost = sent.hadBlock && !sent.hasBlock;
    this.hasDeliveredBlock ||= sent.hasBlock;
    this.tried = { text: '', times: 0 };
    if (sent.wasReplayed || isLost) this.ignoredReplays.delete(kind);
    if (isLost && this.lostBlocks++ > 0) site.composer.distrustLastMethod();
  }
}
