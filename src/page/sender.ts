import { splitBlock } from '../block/block';
import type { Tab } from '../protocol/page';
import { type Gesture, readGesture } from '../site/gesture';
import { mayStartWithBlock, removeBlock } from '../site/insert';
import { readText } from '../site/text';
import { Attempt } from './attempt';
import type { Capture } from './capture';
import type { Draft } from './draft';
import { Emitter } from './emitter';
import { Habits } from './habits';
import type { Offers, Payload } from './offers';
import { NO_BLOCK } from './outgoing';
import type { Send } from './pending-turn';
import type { TabWatcher } from './tab-watcher';
import { onUserInput } from './user-input';

/** The longest that a message waits for recall. */
const RECALL_WAIT_MS = 70;
const REMAP_CHECK_MS = 50;

/** One gesture, from the user's event until the site accepts its message. */
interface Trial {
  gesture: Gesture;
  send: Send;
  attempt?: Attempt;
  payload: Payload;
}

/** Decides what to do with each real Enter or click on Send. */
export class Sender {
  readonly habits = new Habits();
  readonly sentBare = new Emitter();
  readonly finished = new Emitter<boolean>();

  private attempt: Attempt | undefined;

  constructor(
    private readonly watcher: TabWatcher,
    private readonly draft: Draft,
    private readonly offers: Offers,
    private readonly capture: Capture,
  ) {
    offers.changed.on(() => this.attempt?.hold.check());
  }

  get isSending(): boolean {
    return this.attempt !== undefined;
  }

  /** Must come before every other listener: input that ends a hold is then seen by them after the send. */
  guardHolds(): void {
    onUserInput(
      ['keydown', 'beforeinput', 'compositionstart', 'paste', 'cut', 'drop', 'pointerdown', 'click'],
      (event) => this.attempt?.hold.absorb(event),
    );
  }

  start(): void {
    onUserInput(['keydown', 'click'], (event) => {
      const gesture =
        this.watcher.state?.consented === false || this.attempt ? undefined : readGesture(event);
      if (!gesture) return;
      this.watcher.look();
      if (this.watcher.tab) this.onGesture(gesture, this.watcher.tab);
    });
  }

  private onGesture(gesture: Gesture, tab: Tab): void {
    const written = this.draft.read(gesture.composer);
    const { text } = written;
    if (text.trim() === '') return;

    this.offers.setText(text);
    const payload = this.offers.take(text, tab);
    const trial: Trial = {
      gesture,
      payload,
      send: {
        tab,
        written,
        outgoing: NO_BLOCK,
        dropped: payload.dropped,
        source: gesture.isDoubtful ? 'doubtful' : 'composer',
        onAccepted: (chatId, hasBlock) => this.onAccepted(trial, chatId, hasBlock),
      },
    };
    this.capture.expect(trial.send);

    const mustWait =
      !this.offers.isReady && this.habits.mayHold(gesture) && gesture.kind !== 'modified-enter';
    if ((mustWait || payload.outgoing.block) && this.mayCarryBlock(gesture, text)) {
      void this.run(trial, mustWait);
      return;
    }
    if (!this.draft.hasOwnBlock && mayStartWithBlock(gesture.composer)) void removeBlock(gesture.composer);
    this.follow(gesture);
  }

  private mayCarryBlock({ kind, isDoubtful }: Gesture, text: string): boolean {
    if (isDoubtful || (kind === 'enter' && this.habits.isEnterRemapped)) return false;
    return !this.draft.hasOwnBlock && this.habits.mayCarryBlock(text);
  }

  private onAccepted({ gesture, send, attempt, payload }: Trial, chatId: string, hasBlock: boolean) {
    this.habits.noteAccepted(gesture, attempt?.wasReplayed ?? false, hasBlock);
    if (send.outgoing.block !== undefined && !hasBlock) this.habits.noteLostBlock(gesture);
    if (payload.spend(chatId, hasBlock)) this.sentBare.emit();
  }

  /** Runs within the user's event up to its first wait. */
  private async run(trial: Trial, mustWait: boolean): Promise<void> {
    const { gesture, send } = trial;
    const attempt = new Attempt(gesture, send.written.text, this.habits);
    this.attempt = attempt;
    trial.attempt = attempt;
    try {
      if (mustWait) {
        attempt.holdNow();
        this.offers.hurry();
        await attempt.hold.until(() => this.offers.isReady, RECALL_WAIT_MS);
        trial.payload = this.offers.take(send.written.text, send.tab);
      } else {
        this.follow(gesture, () => attempt.holdIfNeeded());
      }
      send.outgoing = await attempt.prepare(trial.payload.outgoing);
    } catch (error) {
      console.error(error);
    }
    let hasLeft = false;
    try {
      hasLeft = await attempt.release();
      this.capture.look();
    } finally {
      this.attempt = undefined;
      if (attempt.hold.typedAhead) {
        this.capture.noteUserInput();
        this.draft.type(attempt.hold.typedAhead);
      }
      this.finished.emit(hasLeft);
    }
  }

  /**
   * Lets the real event pass the window and the document, where other extensions remap Enter and ignore
   * replays, and calls back just below them, which is still above the site's own handlers.
   */
  private follow({ event, kind, composer }: Gesture, onArrival?: () => void): void {
    let hasArrived = false;
    const countLines = () => splitBlock(readText(composer)).text.split('\n').length;
    const lines = countLines();
    const listening = new AbortController();
    const arrive = (arrival: Event) => {
      if (arrival !== event || event.defaultPrevented) return;
      hasArrived = true;
      onArrival?.();
    };
    document.documentElement.addEventListener(event.type, arrive, {
      capture: true,
      signal: listening.signal,
    });
    setTimeout(() => {
      listening.abort();
      if (kind !== 'enter') return;
      this.habits.isEnterRemapped = !hasArrived && countLines() > lines;
    }, REMAP_CHECK_MS);
  }
}
