import { bestSlots } from '../../src/recall/best';
import { MemoryIndex } from '../../src/recall/memory-index';
import { recall } from '../../src/recall/recall';
import { memoryTexts, type Pair, SHORT_PAIRS } from './corpus';
import { percentTrue } from './measure';
import { cachedModels, memoriesOf, vectorsOf } from './stores';

const GENERATED_PAIRS = 160;

/** The written pairs are too few to show two points, so stored memories are also sought by their first two thirds. */
function pairsIn(size: number): Pair[] {
  const generated = memoryTexts(size)
    .slice(SHORT_PAIRS.length)
    .slice(-GENERATED_PAIRS)
    .map((memory) => ({ memory, draft: memory.slice(0, Math.ceil((memory.length * 2) / 3)) }));
  return [...SHORT_PAIRS, ...generated];
}

/** Hit@3 of recall as it ships, and of the same recall when every vector is scored. In Node, on the engine's code. */
export async function hitRates(size: number): Promise<Record<string, number>> {
  const models = await cachedModels();
  const index = new MemoryIndex();
  const memories = memoriesOf(size);
  for (const memory of memories) index.put(memory);
  for (const [row, vector] of (await vectorsOf(memories)).entries())
    index.setVector(memories[row].id, vector);

  async function hitAt3(): Promise<number> {
    const hits: boolean[] = [];
    for (const { memory, draft } of pairsIn(size)) {
      const request = { draft, now: Date.now(), turn: 1, strictness: 0 };
      const { ranked } = await recall(index, request, models);
      hits.push(ranked.slice(0, 3).some((match) => match.memory.text === memory));
    }
    return percentTrue(hits);
  }

  const shipped = await hitAt3();
  const table = index.vectors;
  table.nearest = (probe, limit, accept) => {
    const scores = new Float32Array(size).map((_, slot) => table.cosine(slot, probe));
    return bestSlots(scores, limit, (slot) => table.has(slot) && accept(slot));
  };
  return { 'Hit@3': shipped, 'Hit@3 of an exact scan': await hitAt3() };
}
