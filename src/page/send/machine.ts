/**
 * One send, from the user's Enter or click until the box is clean again. It is pure: `sender.ts` feeds it events,
 * and runs the step of each phase, whose result is the next event. Whether the message then went is the business
 * of `capture/confirmation.ts`.
 *
 *     recalling ─▶ inserting ─▶ settling ─▶ checking ─▶ replaying ─▶ watching ─▶ cleaning ─▶ done
 *                                              └─▶ withdrawing ─┘
 *
 * `recalling` is skipped when the strip is ready. A gesture that was never held goes from `settling` to `watching`.
 *
 * Whatever fails, and whatever the user does meanwhile:
 *
 * 1. The gesture reaches the site once: as the user's own event, or as one replay if that was held.
 *    The one exception is a draft that insertion damaged, which is never sent.
 * 2. A replay carries the block only if the box has just read back exactly. Otherwise the block is withdrawn first.
 * 3. Every send ends, and its last step removes any block from the box.
 * 4. What is typed meanwhile stays out of the message and is kept. Any other input cuts every wait short.
 */

export type Phase =
  /** Waits briefly for recall to answer, and for the strip to show it. */
  | 'recalling'
  | 'inserting'
  /** Waits for the site's own copy of the draft to catch up with the box. */
  | 'settling'
  /** Waits for Send to be usable, and reads the box back. */
  | 'checking'
  /** Takes the block out, so that the message goes bare. */
  | 'withdrawing'
  | 'replaying'
  /** Waits for the draft to leave the box. */
  | 'watching'
  | 'cleaning'
  | 'done';

export interface SendState {
  phase: Phase;
  /** The user's own event. It is `free` until it is held, and reaches the site if it never is. */
  gesture: 'free' | 'held' | 'replayed';
  /** What the message is to go with. */
  box: 'draft' | 'block' | 'damaged';
  typedAhead: string;
  isHurried: boolean;
  /** Set once `watching` has ended. */
  outcome?: 'left' | 'stayed';
  /** As while a file uploads, so a draft that stays says nothing of the site. */
  wasSendDisabled: boolean;
}

/** The result of each phase's step. */
export type StepResult =
  | { type: 'recalled' }
  | { type: 'inserted'; result: 'inserted' | 'refused' | 'damaged' | 'skipped' }
  | { type: 'settled' }
  | { type: 'checked'; isIntact: boolean }
  | { type: 'withdrawn'; isSendDisabled: boolean }
  /** It isn't replayed if the draft or the chat has gone meanwhile. */
  | { type: 'replayed'; wasReplayed: boolean }
  | { type: 'watched'; hasLeft: boolean }
  | { type: 'cleaned' }
  | { type: 'failed' };

/** Real input, on which the machine may answer that it is to be swallowed. */
export type Input =
  /** The free gesture is about to reach the site's own handlers. */
  | { type: 'arrival'; mayHold: boolean; isSiteReady: boolean }
  /** A second Enter or click on Send. */
  | { type: 'repeat' }
  | { type: 'typing'; text: string }
  | { type: 'interruption' };

/** With `mustRecall`, the caller swallows the gesture at once. */
export function begin(mustRecall: boolean): SendState {
  const start = mustRecall
    ? ({ phase: 'recalling', gesture: 'held' } as const)
    : ({ phase: 'inserting', gesture: 'free' } as const);
  return { ...start, box: 'draft', typedAhead: '', isHurried: false, wasSendDisabled: false };
}

export function afterStep(state: SendState, step: StepResult): SendState {
  const to = (phase: Phase, change?: Partial<SendState>) => ({ ...state, ...change, phase });
  const isOwed = state.gesture === 'held' && state.box !== 'damaged';
  const release = isOwed ? 'replaying' : 'watching';
  switch (step.type) {
    case 'recalled':
      return to('inserting');
    case 'inserted':
      if (step.result === 'skipped') return to(release);
      return to('settling', { box: BOX_AFTER[step.result] });
    case 'settled':
      return to(isOwed ? 'checking' : 'watching');
    case 'checked':
      return step.isIntact && state.box === 'block' ? to('replaying') : to('withdrawing', { box: 'draft' });
    case 'withdrawn':
      return to(release, { wasSendDisabled: step.isSendDisabled });
    case 'replayed':
      return to('watching', step.wasReplayed ? { gesture: 'replayed' } : {});
    case 'watched':
      return to('cleaning', { outcome: step.hasLeft ? 'left' : 'stayed' });
    case 'cleaned':
      return to('done');
    case 'failed':
      if (state.phase === 'cleaning') return to('done');
      if (state.phase === 'watching') return to('cleaning');
      if (state.phase === 'replaying' || !isOwed) return to('watching');
      return state.phase === 'withdrawing' ? to('replaying') : to('withdrawing', { box: 'draft' });
  }
}

const BOX_AFTER = { inserted: 'block', refused: 'draft', damaged: 'damaged' } as const;

export function afterInput(state: SendState, input: Input): { state: SendState; swallow: boolean } {
  switch (input.type) {
    case 'arrival': {
      // Any later, nothing would replay it.
      const isInTime =
        state.gesture === 'free' && (state.phase === 'inserting' || state.phase === 'settling');
      const mayPass = !input.mayHold || (state.box === 'block' && input.isSiteReady);
      const swallow = isInTime && (state.box === 'damaged' || !mayPass);
      return { state: swallow ? { ...state, gesture: 'held' } : state, swallow };
    }
    case 'typing':
      return { state: { ...state, typedAhead: state.typedAhead + input.text }, swallow: true };
    case 'repeat':
      // After typing, it is meant for the next message.
      return state.typedAhead === '' ? { state, swallow: true } : afterInput(state, { type: 'interruption' });
    case 'interruption':
      return { state: { ...state, isHurried: true }, swallow: false };
  }
}
