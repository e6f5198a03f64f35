import type { Memory } from '../memory/record';
import { SPACES } from '../models/models';
import type { Directions } from './head';
import { topicsOfMemory } from './heads';
import type { MemoryIndex } from './memory-index';

/** Weak, so that an entry goes with its memory. */
const known = new WeakMap<Memory, { spaces: number; topics: Float32Array }>();

/** The topics that a memory bears on. They are worked out on first need, which keeps a cold start short. */
export function topicsAt(index: MemoryIndex, slot: number): Float32Array {
  const memory = index.at(slot) as Memory;
  const spaces = SPACES.filter((space) => index.vectors[space].has(slot));
  const cached = known.get(memory);
  if (cached?.spaces === spaces.length) return cached.topics;

  const directions: Directions = {};
  for (const space of spaces) directions[space] = index.vectors[space].direction(slot);
  const topics = topicsOfMemory(memory.text, directions);
  known.set(memory, { spaces: spaces.length, topics });
  return topics;
}
