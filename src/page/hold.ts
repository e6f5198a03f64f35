import { composerAt } from '../site/composer';
import { isSendKey, readGesture } from '../site/gesture';
import { isCharacterKey, isModifierKey, swallow } from './user-input';

const POLL_MS = 8;

/** The short time from a send gesture to its outcome, and what the user does meanwhile. */
export class Hold {
  /** Typed after the gesture, and so no part of its message. */
  typedAhead = '';
  /** The user did something that can't be put off. Every wait then ends before that input takes effect. */
  private isHurried = false;
  private wake: (() => void) | undefined;

  /** Takes each real input event while the hold lasts. */
  absorb(event: Event): void {
    if (this.isRepeat(event)) {
      swallow(event);
    } else if (isTyping(event)) {
      swallow(event);
      this.typedAhead += event.data;
    } else if (!this.canWait(event)) {
      this.isHurried = true;
      this.wake?.();
    }
  }

  /** Resolves with whether `isDone` came true in time. It is asked often, and at once on `check`. */
  async until(isDone: () => boolean, limitMs: number): Promise<boolean> {
    const deadline = performance.now() + limitMs;
    while (!isDone()) {
      const left = deadline - performance.now();
      if (left <= 0 || this.isHurried) return false;
      await this.pause(Math.min(POLL_MS, left));
    }
    return true;
  }

  check(): void {
    this.wake?.();
  }

  async wait(ms: number): Promise<void> {
    await this.until(() => false, ms);
  }

  /** Lets the page run the tasks that it has queued, such as React's renders, however busy the machine is. */
  async letPageRun(): Promise<void> {
    if (this.isHurried) return;
    const { port1, port2 } = new MessageChannel();
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      port1.onmessage = () => resolve();
      port2.postMessage(null);
    });
    port1.close();
  }

  private pause(ms: number): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  /** A double Enter or a double click. */
  private isRepeat(event: Event): boolean {
    if (this.typedAhead !== '' || (event.type !== 'keydown' && event.type !== 'click')) return false;
    return readGesture(event)?.isDoubtful === false;
  }

  private canWait(event: Event): boolean {
    if (event instanceof KeyboardEvent)
      return !isSendKey(event) && (isModifierKey(event) || isCharacterKey(event));
    return event.type === 'pointerdown' && readGesture(event)?.isDoubtful === false;
  }
}

function isTyping(event: Event): event is InputEvent & { data: string } {
  if (!(event instanceof InputEvent) || event.inputType !== 'insertText' || !event.data) return false;
  return event.cancelable && composerAt(event.target) !== undefined;
}
