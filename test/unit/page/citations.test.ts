import { expect, test } from 'vitest';
import { citedIds } from '../../../src/page/ui/chip/citations';

test.each([
  ['You avoid peanuts [m1], so…', ['m1']],
  ['Going by m2 and m13.', ['m2', 'm13']],
  ['(m1, m2) and m3 m4', ['m1', 'm2', 'm3', 'm4']],
  ['根据m3（第2轮），预算是50万', ['m3']],
  ['From `m7`', ['m7']],
  ['A flat of 50 m2, or 60m2', []],
  ['An m5.large, an Apple M1, /m1/ and item1', []],
  ['```\nm1 = load()\n```\nSee m2', ['m2']],
])('finds the notes that %j cites', (reply, ids) => {
  expect(citedIds(reply)).toEqual(ids);
});
