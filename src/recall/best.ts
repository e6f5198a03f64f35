/** The slots of the highest scores above `floor`, best first. `accept` is asked only of slots that would place. */
export function bestSlots(
  scores: Float32Array,
  limit: number,
  accept: (slot: number) => boolean,
  floor = Number.NEGATIVE_INFINITY,
): number[] {
  const byScore = (a: number, b: number) => (scores[b] as number) - (scores[a] as number) || a - b;
  const best: number[] = [];
  let bar = floor;
  for (let slot = 0; slot < scores.length; slot++) {
    if ((scores[slot] as number) <= bar || !accept(slot)) continue;
    best.push(slot);
    if (best.length < 2 * limit) continue;
    best.sort(byScore).length = limit;
    bar = scores[best[limit - 1] as number] as number;
  }
  return best.sort(byScore).slice(0, limit);
}
