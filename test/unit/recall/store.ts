import { findDate } from '../../../src/lang/dates';
import { fullText } from '../../../src/memory/full-text';
import type { Memory } from '../../../src/memory/record';
import type { Models } from '../../../src/models/models';
import { MemoryIndex } from '../../../src/recall/memory-index';
import { recall } from '../../../src/recall/recall';
import type { RecallRequest } from '../../../src/recall/request';
import { memoryOf } from '../../harness/memory-of';

export const DAY = 86_400_000;
/** A Wednesday. */
export const NOW = new Date(2026, 11, 9, 12).getTime();

export type Seed = string | (Partial<Memory> & { text: string });

/** Stored yesterday, with any date that its text names. */
function fromSeed(seed: Seed): Memory {
  const { text, saidAt = NOW - DAY, ...fields } = typeof seed === 'string' ? { text: seed } : seed;
  return memoryOf(text, { saidAt, storedAt: NOW - DAY, date: findDate(text, saidAt), ...fields });
}

export async function indexOf(seeds: Seed[], models: Models | undefined): Promise<MemoryIndex> {
  const index = new MemoryIndex();
  for (const memory of seeds.map(fromSeed)) {
    index.put(memory);
    const [vector] = (await models?.embed('memory', [fullText(memory)])) ?? [];
    if (vector) index.setVector(memory.id, vector);
  }
  return index;
}

export const requestOf = (draft: string, fields: Partial<RecallRequest> = {}): RecallRequest => ({
  draft,
  now: NOW,
  turn: 1,
  strictness: 0,
  ...fields,
});

/** The ids that would go with a draft. */
export async function chosenFrom(
  seeds: Seed[],
  draft: string,
  models: Models | undefined,
  fields: Partial<RecallRequest> = {},
): Promise<string[]> {
  const { chosen } = await recall(await indexOf(seeds, models), requestOf(draft, fields), models);
  return chosen.map(({ memory }) => memory.id);
}
