import { expect, test } from 'vitest';
import { WIDTH } from '../../../src/models/catalog';
import { PassageVectors, pack } from '../../../src/past/passage-vectors';
import { dot } from '../../../src/util/dot';

function vectorOf(seed: number): Float32Array {
  const values = Float32Array.from({ length: WIDTH }, (_, at) => (Math.sin(seed * WIDTH + at) * 1e4) % 1);
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

test('packed vectors keep their cosines, and their signs find them in a large table', () => {
  const all = Array.from({ length: 1000 }, (_, slot) => vectorOf(slot));
  const packed = all.map(pack);
  const table = new PassageVectors((slot) => packed[slot]);
  for (const [slot, one] of packed.entries()) table.add(slot, one);
  for (const slot of [0, 500, 999]) {
    expect(table.nearest(all[slot], 1, () => true)).toEqual([slot]);
    expect(table.cosine(slot, all[slot])).toBeGreaterThan(0.99);
    expect(table.cosine(slot, all[7])).toBeCloseTo(dot(all[slot], all[7]), 1);
  }
});
