import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterObservation, awaitConfirmation, statusOnLeaving } from '../../../src/page/capture/confirmation';
import { afterInput, afterStep, begin } from '../../../src/page/send/machine';

const RUNS = { seed: 20270104, numRuns: 5000 };
const result = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const orFailure = (arbitrary) => fc.oneof({ weight: 5, arbitrary }, result('failed'));

const anyResults = fc.record({
  recalling: orFailure(result('recalled')),
  inserting: orFailure(
    result('inserted', { result: fc.constantFrom('inserted', 'inserted', 'refused', 'damaged', 'skipped') }),
  ),
  settling: orFailure(result('settled')),
  checking: orFailure(result('checked', { isIntact: fc.boolean() })),
  withdrawing: orFailure(result('withdrawn', { isSendDisabled: fc.boolean() })),
  replaying: orFailure(result('replayed', { wasReplayed: fc.boolean() })),
  watching: orFailure(result('watched', { hasLeft: fc.boolean() })),
  cleaning: orFailure(result('cleaned')),
});
const anyInput = fc.oneof(
  result('repeat'),
  result('typing', { text: fc.string({ minLength: 1 }) }),
  result('interruption'),
);
const anySend = fc.record({
  mustRecall: fc.boolean(),
  results: anyResults,
  /** The user's input during each step. */
  inputs: fc.array(fc.array(anyInput, { maxLength: 2 }), { maxLength: 8 }),
  arrival: result('arrival', { mayHold: fc.boolean(), isSiteReady: fc.boolean() }),
  arrivesAtStep: fc.nat(3),
});

/** Runs a send to its end, as the sender does. */
function run({ mustRecall, results, inputs, arrival, arrivesAtStep }) {
  let state = begin(mustRecall);
  let wasHeld = mustRecall;
  const steps = [];
  const heard = [];
  while (state.phase !== 'done' && steps.length < 20) {
    const arrivals = !mustRecall && steps.length === arrivesAtStep ? [arrival] : [];
    for (const input of [...arrivals, ...(inputs[steps.length] ?? [])]) {
      const next = afterInput(state, input);
      heard.push({ ...input, swallow: next.swallow, before: state, after: next.state });
      wasHeld ||= input === arrival && next.swallow;
      state = next.state;
    }
    steps.push({ ...state, result: results[state.phase] });
    state = afterStep(state, results[state.phase]);
  }
  const isDamaged = steps.some((step) => step.result.result === 'damaged');
  return { state, steps, phases: steps.map(({ phase }) => phase), heard, wasHeld, isDamaged };
}
const forAnySend = (check) =>
  fc.assert(
    fc.property(anySend, (send) => void check(run(send))),
    RUNS,
  );

test('a gesture is replayed once if it was held, and never otherwise, nor for a damaged draft', () => {
  forAnySend(({ phases, wasHeld, isDamaged }) => {
    expect(phases.filter((phase) => phase === 'replaying')).toHaveLength(wasHeld && !isDamaged ? 1 : 0);
  });
});

test('a gesture that finds a damaged draft never reaches the site', () => {
  const damaged = afterStep(begin(false), { type: 'inserted', result: 'damaged' });
  for (const mayHold of [true, false]) {
    expect(afterInput(damaged, { type: 'arrival', mayHold, isSiteReady: true }).swallow).toBe(true);
  }
});

test('a replay follows an exact read-back, or else goes bare with nothing inserted or all withdrawn', () => {
  forAnySend(({ steps, phases }) => {
    const index = phases.indexOf('replaying');
    if (index < 0) return;
    const [last, replay] = [steps[index - 1], steps[index]];
    if (replay.box === 'block') expect(last.result).toEqual({ type: 'checked', isIntact: true });
    else expect(last.phase === 'withdrawing' || last.result.result === 'skipped').toBe(true);
  });
});

test('every send ends, takes no step twice, and cleans the box last', () => {
  forAnySend(({ state, phases }) => {
    expect([state.phase, phases.at(-1)]).toEqual(['done', 'cleaning']);
    expect(new Set(phases).size).toBe(phases.length);
  });
});

test('typing is held back and kept in order, a double send is swallowed, and other input hurries', () => {
  forAnySend(({ state, heard }) => {
    const typed = heard.filter(({ type }) => type === 'typing');
    expect(state.typedAhead).toBe(typed.map(({ text }) => text).join(''));
    for (const { type, swallow, before, after } of heard.filter((input) => input.type !== 'arrival')) {
      expect(swallow).toBe(type === 'typing' || (type === 'repeat' && before.typedAhead === ''));
      if (!swallow) expect([after.isHurried, state.isHurried]).toEqual([true, true]);
    }
  });
});

test('where a replay would be ignored, the real event passes with the block in place', () => {
  const inserted = afterStep(begin(false), { type: 'inserted', result: 'inserted' });
  const { state, swallow } = afterInput(inserted, { type: 'arrival', mayHold: false, isSiteReady: false });
  expect([swallow, afterStep(state, { type: 'settled' })]).toMatchObject([
    false,
    { phase: 'watching', box: 'block' },
  ]);
});

const anySighting = fc.record({
  after: fc.constantFrom(10, 500, 5000, 20_000),
  box: fc.constantFrom(undefined, 'empty', 'message', 'other'),
  row: fc.constantFrom(undefined, undefined, 'no-reply', 'reply-pending', 'reply-begun'),
  lastRow: fc.constantFrom('same', 'new', 'unreadable'),
  canReadReplies: fc.boolean(),
  isBusy: fc.boolean(),
  isPlaced: fc.boolean(),
});

test('a verdict is final, needs a sign of the send and a place, and always comes', () => {
  const property = fc.property(
    fc.boolean(),
    fc.array(anySighting, { minLength: 1 }),
    (isPlainSend, sightings) => {
      let state = awaitConfirmation(0, isPlainSend);
      let [now, hasSign] = [0, false];
      for (const sighting of sightings) {
        now += sighting.after;
        hasSign ||= sighting.box === 'empty' || sighting.row !== undefined;
        const next = afterObservation(state, { ...sighting, now });
        if (state.verdict !== 'waiting') expect(next).toEqual(state);
        else if (state.hasLeftBox && sighting.box === 'message') expect(next.verdict).toBe('dropped');
        else if (sighting.row === 'reply-begun' && sighting.isPlaced) expect(next.verdict).toBe('accepted');
        else if (!sighting.isPlaced) expect(next.verdict).not.toBe('accepted');
        if (!hasSign) expect(statusOnLeaving(next)).toBe('dropped');
        state = next;
      }
      expect(afterObservation(state, { ...sightings[0], now: now + 3_600_000 }).verdict).not.toBe('waiting');
    },
  );
  fc.assert(property, RUNS);
});
