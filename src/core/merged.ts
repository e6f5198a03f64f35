import { shortlist } from '../memory/comparer';
import { reconcilePair } from '../memory/reconcile-pair';
import { paced } from '../util/paced';
import type { Edit } from './edit';

/**
 * After two stores were merged, inside `mutate`: reconciles the memories that only one held with those that only
 * the other did. Any other pair has met before.
 */
export async function reconcileMerged(edit: Edit, ...sides: [Set<string>, Set<string>]): Promise<void> {
  const { comparer, lookup } = edit;
  const [fewer, more] = sides[0].size <= sides[1].size ? sides : [sides[1], sides[0]];
  const pairs: { ids: string[]; similarity?: number }[] = [];
  for await (const id of paced(fewer)) {
    const memory = lookup(id);
    if (!memory || memory.state === 'superseded') continue;
    const fromOtherStore = comparer.neighbours(memory).filter((other) => more.has(other.memory.id));
    for (const { memory: other, similarity } of shortlist(memory, fromOtherStore))
      pairs.push({ ids: [id, other.id].sort(), similarity });
  }
  // In an order that both machines agree on.
  pairs.sort((a, b) => (a.ids.join() < b.ids.join() ? -1 : 1));
  for await (const { ids, similarity } of paced(pairs)) {
    const [a, b] = ids.map(lookup);
    if (a && b) edit.apply(reconcilePair(a, b, similarity, lookup, comparer));
  }
}
