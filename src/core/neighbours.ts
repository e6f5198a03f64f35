import type { Neighbour } from '../memory/comparer';
import type { Memory } from '../memory/record';
import { successorsOf } from '../memory/transitions';
import type { MemoryIndex } from '../recall/memory-index';
import { dot } from '../util/dot';

/** How many the index is asked for. `shortlist` picks the few that the judge sees. */
const NEAREST = 12;
/** Neighbours below this cosine are skipped: few real changes score so low, and most unrelated pairs do. */
const NEAR_FROM = 0.22;

interface Reach {
  known?: readonly Memory[];
  accept?: (other: Memory) => boolean;
}

/** What `memory` may bear on: `known` first, then the nearest. An old value brings the one that stands today. */
export function findNeighbours(
  index: MemoryIndex,
  memory: Memory,
  vector: Float32Array | undefined,
  { known = [], accept }: Reach = {},
): Neighbour[] {
  const near = index
    .neighbours(memory, vector, NEAREST, accept)
    .filter(({ similarity = 1 }) => similarity >= NEAR_FROM);
  const found = [...known, ...near.map((one) => one.memory)];
  const all = new Set(found.flatMap((one) => [one, ...successorsOf(one, (id) => index.get(id)).slice(-1)]));
  return [...all].map((other) => {
    const otherVector = vector && index.vector(other.id);
    return { memory: other, similarity: vector && otherVector && dot(vector, otherVector) };
  });
}
