import type { Tab } from '../protocol/page';
import { Emitter } from './emitter';
import type { WaitingHandoff } from './handoff';
import { isCommand, type Offer, type Outgoing, onShow, outgoingFor } from './outgoing';
import type { PassageOffers } from './past/passage-offers';
import type { Recaller } from './recaller';
import { isSameTab, type TabWatcher } from './tab-watcher';

/** What goes with one message. */
export interface Payload {
  outgoing: Outgoing;
  /** The memories that the user dropped from it. */
  dropped: string[];
  /** Call once the site has accepted the message. Returns whether to tell the user that it went without memories. */
  spend(chatId: string, hasBlock: boolean): boolean;
}

/**
 * Combines the preview and any handoff summary for the strip, and builds a message's block from what the strip did
 * show.
 */
export class Offers {
  readonly changed = new Emitter();
  private shown: Offer = {};

  constructor(
    private readonly watcher: Pick<TabWatcher, 'tab' | 'state' | 'maySend'>,
    private readonly recaller: Recaller,
    private readonly handoff: WaitingHandoff,
    private readonly passages: PassageOffers,
  ) {
    for (const part of [recaller, handoff, passages]) part.changed.on(() => this.changed.emit());
  }

  get current(): Offer {
    const { watcher, recaller } = this;
    const mayCarry = watcher.maySend && !recaller.choices.droppedAll;
    const summary = mayCarry ? this.handoff.summaryAt(watcher.tab) : undefined;
    return { preview: recaller.preview, summary, passages: this.passages.current };
  }

  /** What Enter would send now. */
  get going(): Offer {
    return onShow(this.current, this.shown);
  }

  setShown(shown: Offer): void {
    this.shown = shown;
    this.changed.emit();
  }

  /** Call at a gesture, which may come before the draft's last keys have been looked up. */
  setText(text: string): void {
    this.recaller.setText(text);
    this.passages.setText(text);
  }

  /** Recall has answered for the draft as it stands, and the strip has caught up. */
  get isReady(): boolean {
    const blockOf = (offer: Offer) => outgoingFor('', offer).block;
    return (
      !this.recaller.isWanted || (this.recaller.isReady && blockOf(this.going) === blockOf(this.current))
    );
  }

  hurry(): void {
    this.recaller.hurry();
  }

  /** For a message that was sent from `tab`. */
  take(text: string, tab: Tab): Payload {
    const { watcher, recaller, handoff } = this;
    const mayCarry = recaller.isWanted && !recaller.choices.droppedAll;
    const offer = mayCarry && isSameTab(tab, watcher.tab) ? this.current : {};
    const going = onShow(offer, this.shown);
    // Where recall has given no answer, something may have been due.
    const isOwed = mayCarry && (!offer.preview || outgoingFor(text, offer).block !== undefined);
    // Files sent without words carry no block, whatever was added to the empty composer.
    const isStranded = !recaller.isWanted && Boolean(recaller.preview?.notes.length);
    const wasDue = watcher.state ? isOwed || isStranded : !isCommand(text);
    const waiting = handoff.current?.from;
    const wasMeantHere = handoff.summaryAt(tab) !== undefined && !recaller.choices.droppedAll;
    return {
      outgoing: outgoingFor(text, going),
      dropped: [...recaller.choices.dropped],
      spend(chatId, hasBlock) {
        recaller.spend(text);
        if (waiting && waiting === handoff.current?.from) {
          if (wasMeantHere && !(hasBlock && going.summary !== undefined)) handoff.deferTo(chatId);
          else handoff.set(undefined);
        }
        return wasDue && !hasBlock && watcher.maySend;
      },
    };
  }
}
