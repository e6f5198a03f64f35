import { expect, test } from 'vitest';
import { isCold, isPast, strength } from '../../../src/memory/decay';
import { MAX_USES } from '../../../src/memory/history';

const DAY = 86_400_000;
const stored = (more = {}) => ({
  confidence: 0.9,
  storedAt: 0,
  saidAt: 0,
  events: [],
  type: 'context',
  ...more,
});
const event = (kind, day) => ({ kind, at: day * DAY });

test('strength falls 1% a day from the last use, and uses add a bonus', () => {
  expect(strength(stored(), 10 * DAY)).toBeCloseTo(0.9 * 0.99 ** 10);
  const used = stored({ events: [event('used', 2), event('restated', 7), event('dropped', 9)] });
  expect(strength(used, 10 * DAY)).toBeCloseTo(0.9 * 0.99 ** 3 + 0.05 * Math.log(3));
});

test.each([
  ['an unused memory', {}, true],
  ['one just used', { events: [event('used', 364)] }, false],
  [
    'one with as many old uses as are kept',
    { confidence: 0, events: Array(MAX_USES).fill(event('used', 0)) },
    false,
  ],
  ['a pinned one', { delivery: 'pinned' }, false],
  ['a lasting trait', { lasting: true }, false],
  ['old words just imported', { storedAt: 364 * DAY }, false],
])('whether %s is cold after a year', (_, more, cold) => {
  expect(isCold(stored(more), 365 * DAY)).toBe(cold);
});

test('a deadline or an event passes, but a date that was already behind does not', () => {
  const date = { from: 5 * DAY, to: 6 * DAY };
  expect([5.5, 6].map((day) => isPast(stored({ date, label: 'deadline' }), day * DAY))).toEqual([
    false,
    true,
  ]);
  expect(isPast(stored({ date }), 7 * DAY)).toBe(true);
  expect(isPast(stored({ date, saidAt: 6 * DAY }), 7 * DAY)).toBe(false);
});
