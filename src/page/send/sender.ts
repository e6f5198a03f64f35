import { splitBlock } from '../../block/block';
import type { Tab } from '../../protocol/page';
import { type Gesture, site } from '../../site';
import type { Acceptance, Capture } from '../capture/capture';
import type { Submission } from '../capture/pending-turn';
import type { DraftWatcher } from '../draft-watcher';
import { Emitter } from '../emitter';
import type { Offers, Payload } from '../offers';
import { NO_BLOCK } from '../outgoing';
import type { TabWatcher } from '../tab-watcher';
import { onUserInput, swallow } from '../user-input';
import { readInput } from './input';
import { afterInput, afterStep, begin, type Input, type SendState } from './machine';
import { SiteQuirks } from './quirks';
import { stepsOf } from './steps';
import { Waiter } from './waiter';

const REMAP_CHECK_MS = 50;

/** One gesture, from the user's event until the site accepts its message. */
interface Send {
  gesture: Gesture;
  submission: Submission;
  payload: Payload;
  /** Absent if the gesture was left alone. */
  state?: SendState;
}

/** Hears each real Enter or click on Send, and runs `machine.ts` for one that is to carry a block. */
export class Sender {
  readonly quirks = new SiteQuirks();
  readonly sentBare = new Emitter();
  /** With whether the draft left the composer. */
  readonly finished = new Emitter<boolean>();

  private running: (Send & { state: SendState }) | undefined;
  private readonly sends = new WeakMap<Submission, Send>();
  private readonly waiter = new Waiter(() => this.running?.state.isHurried ?? true);

  constructor(
    private readonly watcher: TabWatcher,
    private readonly draft: DraftWatcher,
    private readonly offers: Offers,
    private readonly capture: Capture,
  ) {
    offers.changed.on(() => this.waiter.wake());
    capture.accepted.on((acceptance) => this.onAccepted(acceptance));
  }

  get isSending(): boolean {
    return this.running !== undefined;
  }

  /** Must come before every other listener: input that ends a send is then seen by them after it. */
  guardSends(): void {
    onUserInput(
      ['keydown', 'beforeinput', 'compositionstart', 'paste', 'cut', 'drop', 'pointerdown', 'click'],
      (event) => this.running && this.feed(readInput(event), event),
    );
  }

  start(): void {
    onUserInput(['keydown', 'click'], (event) => {
      if (this.running || this.watcher.state?.consented === false) return;
      const gesture = site.input.readGesture(event);
      if (!gesture) return;
      this.watcher.look();
      if (this.watcher.tab) this.onGesture(gesture, this.watcher.tab);
    });
  }

  private onGesture(gesture: Gesture, tab: Tab): void {
    const { draft, offers, quirks } = this;
    const written = draft.read(gesture.composer);
    const { text } = written;
    if (text.trim() === '') return;
    offers.setText(text);

    const payload = offers.take(text, tab);
    const source = gesture.isDoubtful ? 'doubtful' : 'composer';
    const submission: Submission = { tab, written, outgoing: NO_BLOCK, dropped: payload.dropped, source };
    const send: Send = { gesture, submission, payload };
    this.sends.set(submission, send);
    this.capture.expect(submission);

    const mayCarryBlock = !gesture.isDoubtful && !draft.hasOwnBlock && quirks.mayCarryBlock(gesture, text);
    const mustRecall = !offers.isReady && quirks.mayHold(gesture) && gesture.kind !== 'modified-enter';
    if (mayCarryBlock && (mustRecall || payload.outgoing.block)) {
      void this.run(Object.assign(send, { state: begin(mustRecall) }));
      return;
    }
    if (!draft.hasOwnBlock && site.composer.mayStartWithBlock(gesture.composer)) {
      void site.composer.removeBlock(gesture.composer);
    }
    this.follow(gesture);
  }

  /** Runs within the user's event up to its first wait. */
  private async run(send: Send & { state: SendState }): Promise<void> {
    const { gesture, submission } = send;
    const { offers, quirks, waiter } = this;
    const { text } = submission.written;
    const wasBusy = site.composer.isBusy();
    const steps = stepsOf({
      gesture,
      text,
      wasBusy,
      waiter,
      settleMs: quirks.settleMs,
      isRecalled: () => offers.isReady,
      retakeBlock() {
        send.payload = offers.take(text, submission.tab);
      },
      block: () => send.payload.outgoing.block,
    });
    this.running = send;
    if (send.state.gesture === 'held') {
      swallow(gesture.event);
      offers.hurry();
    } else {
      this.follow(gesture);
    }

    while (send.state.phase !== 'done') {
      const result = await steps[send.state.phase]().catch((error) => {
        console.error(error);
        return { type: 'failed' } as const;
      });
      send.state = afterStep(send.state, result);
      if (result.type === 'inserted' && result.result !== 'skipped')
        quirks.isInsertBroken = send.state.box !== 'block';
      this.capture.attach(submission, send.state.box === 'block' ? send.payload.outgoing : NO_BLOCK);
    }

    this.running = undefined;
    if (!wasBusy) quirks.noteTry(gesture, text, send.state);
    this.finished.emit(send.state.outcome === 'left');
    this.capture.look();
    if (send.state.typedAhead) {
      this.capture.noteUserInput();
      this.draft.type(send.state.typedAhead);
    }
  }

  private feed(input: Input | undefined, event: Event): void {
    if (!input || !this.running) return;
    const next = afterInput(this.running.state, input);
    this.running.state = next.state;
    if (next.swallow) swallow(event);
    this.waiter.wake();
  }

  /**
   * Lets the real event pass the window and the document, where other extensions remap Enter and ignore
   * replays, and meets it just below them, which is still above the site's own handlers.
   */
  private follow(gesture: Gesture): void {
    const { event, kind, composer } = gesture;
    const { quirks } = this;
    let hasArrived = false;
    const countLines = () => splitBlock(site.readText(composer)).text.split('\n').length;
    const lines = countLines();
    const listening = new AbortController();
    const arrive = (arrival: Event) => {
      if (arrival !== event || event.defaultPrevented) return;
      hasArrived = true;
      if (this.running?.gesture !== gesture) return;
      const isSiteReady = quirks.needsNoWait(gesture) && site.composer.isSendUsable(composer);
      this.feed({ type: 'arrival', mayHold: quirks.mayHold(gesture), isSiteReady }, event);
    };
    document.documentElement.addEventListener(event.type, arrive, {
      capture: true,
      signal: listening.signal,
    });
    setTimeout(() => {
      listening.abort();
      if (kind === 'enter') quirks.isEnterRemapped = !hasArrived && countLines() > lines;
    }, REMAP_CHECK_MS);
  }

  private onAccepted({ submission, turn, hasBlock }: Acceptance): void {
    const send = this.sends.get(submission);
    if (!send) return;
    const { gesture, payload, state } = send;
    const wasReplayed = state?.gesture === 'replayed';
    this.quirks.noteAccepted(gesture, { wasReplayed, hadBlock: state?.box === 'block', hasBlock });
    if (payload.spend(turn.chatId, hasBlock)) this.sentBare.emit();
  }
}
