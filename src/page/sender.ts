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
import { isCommand, NO_BLOCK, type Outgoing, outgoingFor } from './outgoing';
import type { Send } from './pending-turn';
import type { Recaller } from './recaller';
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
  /** If it goes with no block, the user must be told. */
  wasDue: boolean;
}

/** Decides what to do with each real Enter or click on Send. */
export class Sender {
  readonly habits = new Habits();
  readonly sentBare = new Emitter();
  readonly finished = new Emitter();

  private attempt: Attempt | undefined;

  constructor(
    private readonly watcher: TabWatcher,
    private readonly draft: Draft,
    private readonly recaller: Recaller,
    private readonly capture: Capture,
  ) {
    recaller.changed.on(() => this.attempt?.hold.check());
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
    this.recaller.setText(text);

    const { block, dropped } = this.outgoing(text);
    const trial: Trial = {
      gesture,
      wasDue: this.isDue(text),
      send: {
        tab,
        written,
        outgoing: { ...NO_BLOCK, dropped },
        source: gesture.isDoubtful ? 'doubtful' : 'composer',
        onAccepted: (hasBlock) => this.onAccepted(trial, hasBlock),
      },
    };
    this.capture.expect(trial.send);

    const mustWait =
      !this.recaller.isReady && this.habits.mayHold(gesture) && gesture.kind !== 'modified-enter';
    if (this.mayCarryBlock(gesture, text) && (mustWait || block)) {
      void this.run(trial, mustWait);
      return;
    }
    if (!this.draft.hasOwnBlock && mayStartWithBlock(gesture.composer)) void removeBlock(gesture.composer);
    this.follow(gesture);
  }

  private mayCarryBlock({ kind, isDoubtful }: Gesture, text: string): boolean {
    if (isDoubtful || (kind === 'enter' && this.habits.isEnterRemapped)) return false;
    return this.recaller.isWanted && !this.draft.hasOwnBlock && this.habits.mayCarryBlock(text);
  }

  private onAccepted({ gesture, send, attempt, wasDue }: Trial, hasBlock: boolean): void {
    const isLost = send.outgoing.block !== undefined && !hasBlock;
    this.habits.noteAccepted(gesture, attempt?.wasReplayed ?? false, hasBlock);
    if (isLost) this.habits.noteLostBlock(gesture);
    this.recaller.spend(send.written.text, hasBlock ? send.outgoing.handoff : undefined);
    if (isLost || (wasDue && !hasBlock && this.watcher.maySend)) this.sentBare.emit();
  }

  /** Runs within the user's event up to its first wait. */
  private async run(trial: Trial, mustWait: boolean): Promise<void> {
    const { gesture, send } = trial;
    const { text } = send.written;
    const attempt = new Attempt(gesture, text, this.habits);
    this.attempt = attempt;
    trial.attempt = attempt;
    try {
      if (mustWait) {
        attempt.holdNow();
        this.recaller.hurry();
        await attempt.hold.until(() => this.recaller.isReady, RECALL_WAIT_MS);
        trial.wasDue = this.isDue(text);
      } else {
        this.follow(gesture, () => attempt.holdIfNeeded());
      }
      send.outgoing = await attempt.prepare(this.outgoing(text));
    } catch (error) {
      console.error(error);
    }
    try {
      if (await attempt.release()) this.recaller.setText('');
      this.capture.look();
    } finally {
      this.attempt = undefined;
      if (attempt.hold.typedAhead) {
        this.capture.noteUserInput();
        this.draft.type(attempt.hold.typedAhead);
      }
      this.finished.emit();
    }
  }

  private outgoing(text: string): Outgoing {
    return outgoingFor(text, this.recaller.preview, this.recaller.choices);
  }

  /** There is something to send, or recall has given no answer. */
  private isDue(text: string): boolean {
    if (!this.watcher.state) return !isCommand(text);
    const { isWanted, preview, choices } = this.recaller;
    return (
      isWanted && !choices.droppedAll && (preview === undefined || this.outgoing(text).block !== undefined)
    );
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
