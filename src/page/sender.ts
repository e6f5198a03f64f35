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
import { NO_BLOCK, type Outgoing, outgoingFor } from './outgoing';
import type { Send } from './pending-turn';
import type { Recaller } from './recaller';
import type { TabWatcher } from './tab-watcher';
import { onUserInput } from './user-input';

/** The longest that a message waits for recall. */
const RECALL_WAIT_MS = 70;
const REMAP_CHECK_MS = 50;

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
    const { recaller, habits } = this;
    const written = this.draft.read(gesture.composer);
    if (written.text.trim() === '') return;
    recaller.setText(written.text);
    const isRemapped = gesture.kind === 'enter' && habits.isEnterRemapped;
    const mustWait = !recaller.isReady && habits.mayHold(gesture) && gesture.kind !== 'modified-enter';
    const isOurs =
      recaller.isWanted &&
      !gesture.isDoubtful &&
      !isRemapped &&
      !this.draft.hasOwnBlock &&
      habits.mayCarryBlock(written.text);

    const send: Send = { tab, written, outgoing: NO_BLOCK, source: 'composer' };
    let attempt: Attempt | undefined;
    let wasDue = this.isDue(written.text);
    send.onAccepted = (hasBlock) => {
      const isLost = send.outgoing.block !== undefined && !hasBlock;
      habits.noteAccepted(gesture, attempt?.wasReplayed ?? false);
      if (isLost) habits.noteLostBlock(gesture);
      recaller.spend(written.text, isLost ? undefined : send.outgoing.handoff);
      if (isLost || (wasDue && !send.outgoing.block && !hasBlock)) this.sentBare.emit();
    };
    this.capture.expect(send);

    const outgoing = this.outgoing(written.text);
    if (!isOurs || !(mustWait || outgoing.block)) {
      send.outgoing = { ...NO_BLOCK, dropped: outgoing.dropped };
      if (!this.draft.hasOwnBlock && mayStartWithBlock(gesture.composer)) void removeBlock(gesture.composer);
      this.follow(gesture);
      return;
    }

    const started = new Attempt(gesture, written.text, habits);
    attempt = started;
    if (mustWait) started.holdNow();
    else this.follow(gesture, () => habits.mayHold(gesture) && started.holdNow());
    void this.run(started, async () => {
      if (mustWait) {
        recaller.hurry();
        await started.hold.until(() => recaller.isReady, RECALL_WAIT_MS);
        wasDue = this.isDue(written.text);
      }
      send.outgoing = await started.prepare(this.outgoing(written.text));
    });
  }

  private async run(attempt: Attempt, prepare: () => Promise<void>): Promise<void> {
    this.attempt = attempt;
    try {
      await prepare();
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
