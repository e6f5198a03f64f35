import { splitBlock } from '../../block/block';
import { type Gesture, site } from '../../site';
import type { Phase, StepResult } from './machine';
import type { Waiter } from './waiter';

/** The longest that a message waits for recall. */
const RECALL_WAIT_MS = 70;
/** After a long insert the site can take a while to enable Send, and drops a send until then. */
const SEND_ENABLE_MS = 2000;
/** How long the block stays for a site that reads the composer late. */
const OUTCOME_MS = 500;
const OUTCOME_WHILE_BUSY_MS = 100;

export interface StepContext {
  gesture: Gesture;
  text: string;
  /** Claude was still replying at the gesture. */
  wasBusy: boolean;
  /** The least time to give the site's state. */
  settleMs: number;
  waiter: Waiter;
  isRecalled(): boolean;
  /** Makes the block anew, from what the strip shows by now. */
  retakeBlock(): void;
  block(): string | undefined;
}

/** What each phase of a send does to the page. None decides what comes next. */
export function stepsOf(context: StepContext): Record<Exclude<Phase, 'done'>, () => Promise<StepResult>> {
  const { gesture, text, wasBusy, waiter } = context;
  const { composer } = site;
  const chatId = site.place.route()?.chatId;
  const hadSend = composer.hasSend(gesture.composer);
  const box = () => composer.find() ?? gesture.composer;
  const needsSend = () => !wasBusy && (hadSend || composer.hasSend(box()));
  const holdsDraft = () => composer.find() !== undefined && splitBlock(site.readText(box())).text === text;
  const hasLeft = () => composer.find() === undefined || site.readText(box()).trim() === '';

  async function settle(): Promise<void> {
    const changedAt = performance.now();
    await waiter.until(() => !composer.isMeasuringLag(), SEND_ENABLE_MS);
    await waiter.letPageRun();
    await waiter.until(() => false, changedAt + context.settleMs + composer.lagMs() - performance.now());
  }

  return {
    async recalling() {
      await waiter.until(context.isRecalled, RECALL_WAIT_MS);
      context.retakeBlock();
      return { type: 'recalled' };
    },
    async inserting() {
      const block = context.block();
      if (!block || !holdsDraft()) return { type: 'inserted', result: 'skipped' };
      await composer.removeBlock(box());
      return { type: 'inserted', result: await composer.prependBlock(box(), block) };
    },
    async settling() {
      await settle();
      return { type: 'settled' };
    },
    async checking() {
      const mayGo = !needsSend() || (await waiter.until(() => composer.isSendUsable(box()), SEND_ENABLE_MS));
      return { type: 'checked', isIntact: mayGo && site.readText(box()) === `${context.block()}\n\n${text}` };
    },
    async withdrawing() {
      await composer.removeBlock(box());
      await settle();
      return { type: 'withdrawn', isSendDisabled: needsSend() && !composer.isSendUsable(box()) };
    },
    async replaying() {
      const hasMoved = chatId !== undefined && chatId !== site.place.route()?.chatId;
      const wasReplayed = !hasMoved && !hasLeft();
      if (wasReplayed) site.input.replay(gesture, box());
      return { type: 'replayed', wasReplayed };
    },
    async watching() {
      await waiter.until(() => !holdsDraft(), wasBusy ? OUTCOME_WHILE_BUSY_MS : OUTCOME_MS);
      return { type: 'watched', hasLeft: hasLeft() };
    },
    async cleaning() {
      if (composer.find()) await composer.removeBlock(box());
      return { type: 'cleaned' };
    },
  };
}
