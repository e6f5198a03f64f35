import { describe, expect, it } from 'vitest';
import { insightsOf } from '../../../src/engine/browse/insights';

const memory = (id, rest = {}) => ({
  id,
  text: `Text of ${id}`,
  type: 'preference',
  state: 'active',
  events: [],
  ...rest,
});
const turn = (number, sent, rest = {}) => ({
  id: `t${number}`,
  chatId: 'c',
  turn: number,
  at: number,
  sent,
  blockTokens: 0,
  ...rest,
});
const note = (memoryId, kind = 'memory') => ({ noteId: 'm1', kind, memoryId });
const insights = (memories, turns = []) =>
  insightsOf(memories, turns, (id) => memories.find((each) => each.id === id));

describe('insights', () => {
  it('counts only active memories by type, the commonest first', () => {
    const decision = { type: 'decision' };
    const { types } = insights([
      memory('a'),
      memory('b', { state: 'pending' }),
      memory('c', decision),
      memory('d', decision),
    ]);
    expect(types.slice(0, 2)).toEqual([
      { type: 'decision', count: 2 },
      { type: 'preference', count: 1 },
    ]);
  });

  it('puts each turn in one range, and counts no standing note or correction as needed', () => {
    const turns = [1, 2, 5, 6, 20, 21, 50, 51, 900].map((number) =>
      turn(number, [note('a'), note('b', 'standing'), note('c', 'correction')]),
    );
    expect(insights([], turns).neededAt.map(({ count }) => count)).toEqual([1, 2, 1, 1, 2, 2]);
  });

  it('offers the latest sends to mark, without those of deleted or standing memories', () => {
    const turns = Array.from({ length: 30 }, (_, index) =>
      turn(index + 1, [note('gone'), note('pinned', 'standing'), note('a')]),
    );
    const { recentSends } = insights([memory('a'), memory('pinned')], turns);
    expect(recentSends.map(({ memoryId }) => memoryId)).toEqual(Array(12).fill('a'));
    expect(recentSends[0].turn).toBe(30);
  });
});
