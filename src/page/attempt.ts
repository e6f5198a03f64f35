import { splitBlock } from '../block/block';
import { findComposer, isBusy } from '../site/composer';
import { type Gesture, replay } from '../site/gesture';
import { prependBlock, removeBlock } from '../site/insert';
import { readRoute } from '../site/routes';
import { findSendButton, isSendUsable } from '../site/send-button';
import { isProbingStateLag, stateLagMs } from '../site/state-lag';
import { readText } from '../site/text';
import type { Habits } from './habits';
import { Hold } from './hold';
import { NO_BLOCK, type Outgoing } from './outgoing';
import { swallow } from './user-input';

/** After a long insert the site can take a while to enable Send, and drops a send until then. */
const SEND_ENABLE_MS = 2000;
/** How long the block stays for a site that reads the composer late. */
const OUTCOME_MS = 500;
const OUTCOME_WHILE_BUSY_MS = 100;

/**
 * One try at sending a draft with a block. Whatever fails, the gesture reaches the site exactly once: as the
 * user's own event if that was never held, or else as one replay. No block is left behind.
 */
export class Attempt {
  readonly hold = new Hold();
  wasReplayed = false;

  private isHeld = false;
  private isInserted = false;
  /** As while a file uploads. Nothing can be learnt of the site from such a try. */
  private wasSendDisabled = false;
  private readonly chatId = readRoute()?.chatId;
  private readonly wasBusy = isBusy();

  constructor(
    private readonly gesture: Gesture,
    private readonly text: string,
    private readonly habits: Habits,
  ) {}

  holdNow(): void {
    swallow(this.gesture.event);
    this.isHeld = true;
  }

  /** For an event that has gone on its way while the block was inserted, and is about to reach the site. */
  holdIfNeeded(): void {
    const { gesture, habits } = this;
    const mayGoOn = this.isInserted && habits.needsNoWait(gesture) && isSendUsable(gesture.composer);
    if (!mayGoOn && habits.mayHold(gesture)) this.holdNow();
  }

  /** Resolves with what stands in the composer, which is no block if anything went wrong. */
  async prepare(outgoing: Outgoing): Promise<Outgoing> {
    const bare = NO_BLOCK;
    const composer = this.composerWithDraft();
    if (!composer || !outgoing.block) return bare;
    const hadSend = findSendButton(composer) !== undefined;

    await removeBlock(composer);
    const insertion = await prependBlock(composer, outgoing.block);
    this.isInserted = insertion === 'inserted';
    this.habits.isInsertBroken = !this.isInserted;
    if (insertion === 'damaged') this.isHeld = false;
    await this.siteCaughtUp();
    if (!this.isHeld) return this.isInserted ? outgoing : bare;

    const mustAwaitSend = !this.wasBusy && (hadSend || findSendButton(composer) !== undefined);
    const mayGo = !mustAwaitSend || (await this.hold.until(() => isSendUsable(composer), SEND_ENABLE_MS));
    if (mayGo && readText(findComposer() ?? composer) === `${outgoing.block}\n\n${this.text}`)
      return outgoing;
    await this.cleanUp();
    await this.siteCaughtUp();
    this.wasSendDisabled = mustAwaitSend && !isSendUsable(composer);
    return bare;
  }

  /** Lets the gesture go, and resolves with whether the draft left the composer. */
  async release(): Promise<boolean> {
    const composer = findComposer();
    const hasMoved = this.chatId !== undefined && this.chatId !== readRoute()?.chatId;
    if (this.isHeld && composer && !hasMoved && !this.hasLeft()) {
      this.wasReplayed = true;
      replay(this.gesture, composer);
      // The site's handlers redraw in a microtask.
      await undefined;
    }
    this.isHeld = false;
    await this.hold.until(() => !this.composerWithDraft(), this.wasBusy ? OUTCOME_WHILE_BUSY_MS : OUTCOME_MS);
    const hasLeft = this.hasLeft();
    if (!this.wasBusy && !this.wasSendDisabled) {
      this.habits.noteTry(this.text);
      if (!hasLeft) this.habits.noteUnsent(this.gesture, this.wasReplayed);
    }
    await this.cleanUp();
    return hasLeft;
  }

  private async siteCaughtUp(): Promise<void> {
    const changedAt = performance.now();
    await this.hold.until(() => !isProbingStateLag(), SEND_ENABLE_MS);
    await this.hold.letPageRun();
    await this.hold.wait(changedAt + this.habits.settleMs + stateLagMs() - performance.now());
  }

  private async cleanUp(): Promise<void> {
    const composer = findComposer();
    if (composer) await removeBlock(composer);
  }

  private composerWithDraft(): HTMLElement | undefined {
    const composer = findComposer();
    return composer && splitBlock(readText(composer)).text === this.text ? composer : undefined;
  }

  private hasLeft(): boolean {
    const composer = findComposer();
    return !composer || readText(composer).trim() === '';
  }
}
