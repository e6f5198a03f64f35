import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { WIDTH } from '../../../src/models/catalog';
import { bestSlots } from '../../../src/recall/best';
import { MemoryIndex } from '../../../src/recall/memory-index';
import { partsOf } from '../../../src/recall/parts';
import { VectorTable } from '../../../src/recall/vector-table';
import { dot } from '../../../src/util/dot';
import { memoryOf } from '../../harness/memory-of';
import { indexOf } from './store';

function unit(values: number[] | Float32Array): Float32Array {
  const length = Math.hypot(...values);
  return Float32Array.from(values, (value) => value / length);
}

function randomVector(seed: number): Float32Array {
  let state = Math.imul(seed + 1, 2654435761);
  return unit(
    Array.from({ length: WIDTH }, () => {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return state;
    }),
  );
}

/** Every string that can be reached from a value. */
function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return [];
  return (value instanceof Map || value instanceof Set ? [...value] : Object.values(value)).flatMap(
    stringsIn,
  );
}

describe('MemoryIndex', () => {
  it('gives back a vector of any scale at unit length', async () => {
    const index = await indexOf(['one', '第二个'], undefined);
    const vector = randomVector(1);
    index.setVector('one', vector);
    index.setVector(
      '第二个',
      Int8Array.from(vector, (value) => value * 1000),
    );
    expect(dot(index.vector('one') ?? [], vector)).toBeCloseTo(1, 3);
    expect(dot(index.vector('第二个') ?? [], vector)).toBeCloseTo(1, 3);
  });

  it('names the fault in a vector of the wrong width', async () => {
    const index = await indexOf(['one'], undefined);
    expect(() => index.setVector('one', new Float32Array(3))).toThrow('384 wide, not 3');
  });

  it('keeps vectors through a use, and drops them when the text changes', () => {
    const index = new MemoryIndex();
    const memory = memoryOf('We use MySQL.');
    index.put(memory);
    index.setVector(memory.id, randomVector(1));
    index.put({ ...memory, events: [{ at: 1, kind: 'used' }] });
    expect(index.hasVector(memory.id)).toBe(true);
    index.put({ ...memory, text: 'We use DB2.' });
    expect(index.hasVector(memory.id)).toBe(false);
    expect([index.keywords.frequency('mysql'), index.keywords.frequency('db2')]).toEqual([0, 1]);
  });

  it('holds no trace of a removed memory, and gives its slot no inheritance', async () => {
    const index = await indexOf(
      [{ id: 'gone', text: 'Zanzibar zanzibar 花生', subject: 'Quux', delivery: 'pinned' }],
      undefined,
    );
    index.setVector('gone', randomVector(1));
    expect(stringsIn(index)).toContain('zanzibar');
    index.remove('gone');
    expect(stringsIn(index)).toEqual([]);
    index.put(memoryOf('next'));
    expect([index.hasVector('next'), index.standing(), index.size]).toEqual([false, [], 1]);
  });

  it('lists only active pinned and standing memories as standing', async () => {
    const index = await indexOf(
      [
        { text: 'a', delivery: 'pinned' },
        { text: 'b', standing: true },
        { text: 'c', standing: true, state: 'pending' },
        'd',
      ],
      undefined,
    );
    expect(index.standing().map(({ id }) => id)).toEqual(['a', 'b']);
  });

  it('offers neighbours by vector and by keyword, in any state, but not the memory itself', async () => {
    const index = await indexOf(
      ['near', { text: 'The budget is 500k.', state: 'superseded' }, 'The budget is 450k.', 'other'],
      undefined,
    );
    index.setVector('near', randomVector(1));
    const found = index.neighbours(memoryOf('The budget is 450k.'), randomVector(1), 5);
    expect(found.map(({ memory }) => memory.id)).toEqual(['near', 'The budget is 500k.']);
    expect(found.map(({ similarity }) => similarity)).toEqual([expect.closeTo(1, 3), undefined]);
  });
});

describe('VectorTable', () => {
  it.each([4000, 25_000])('finds among %i vectors, through their signs, what an exact scan finds', (size) => {
    const table = new VectorTable();
    for (let slot = 0; slot < size; slot++) table.set(slot, randomVector(slot));
    for (const slot of [0, 1234, size - 1]) {
      const target = randomVector(slot);
      const probe = unit(randomVector(size + 5000 + slot).map((noise, at) => noise + 0.4 * target[at]));
      expect(table.nearest(probe, 3, () => true)[0]).toBe(slot);
      expect(table.nearest(probe, 3, (other) => other !== slot)).not.toContain(slot);
    }
  });
});

it('picks the same best slots as a full sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { size: 'medium' }),
      fc.integer({ min: 1, max: 6 }),
      (scores, limit) => {
        const accept = (slot: number) => slot % 3 > 0;
        const sorted = [...scores.keys()].filter(accept).sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
        expect(bestSlots(Float32Array.from(scores), limit, accept)).toEqual(sorted.slice(0, limit));
      },
    ),
  );
});

it('reads any draft in at most three short parts', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('a', ' ', '\n', '。', '. ', '?', '```', '字', '{') }),
      (piece) => {
        const parts = partsOf(piece.repeat(3000));
        expect(parts.length).toBeLessThanOrEqual(3);
        for (const part of parts) expect(part.length).toBeLessThan(600);
      },
    ),
    { numRuns: 40 },
  );
});
