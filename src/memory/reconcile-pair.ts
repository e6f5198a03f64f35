import type { Comparer } from './comparer';
import { affirmedAt } from './history';
import { fold, isUsersOwn } from './merge';
import { reconsider } from './reconcile';
import type { Change, Lookup, Memory } from './record';
import { Revision } from './revision';

/** Of two duplicates, whether `keeper` is the one to keep. */
function outranks(keeper: Memory, other: Memory): boolean {
  if (keeper.state === other.state) return isUsersOwn(keeper) && !isUsersOwn(other);
  if (keeper.state === 'pending' || other.state === 'pending') return other.state === 'pending';
  // Archiving or forgetting wins, unless the words were said again later.
  const lastAct = (memory: Memory) => (memory.state === 'active' ? affirmedAt(memory) : memory.updatedAt);
  return lastAct(keeper) > lastAct(other);
}

/**
 * Reconciles two memories from different stores. The result depends on neither their order nor the clock, so two
 * machines that swap backups agree, and neither files the other's survivor as history.
 */
export function reconcilePair(
  a: Memory,
  b: Memory,
  similarity: number | undefined,
  lookup: Lookup,
  comparer: Comparer,
): Partial<Change> {
  if (a.state === 'superseded' || b.state === 'superseded') return {};
  // A model's words touch no other memory until the user keeps them.
  if (a.review === 'assistant' || b.review === 'assistant') return {};
  const isInOrder = affirmedAt(a) === affirmedAt(b) ? a.id < b.id : affirmedAt(a) < affirmedAt(b);
  const [older, newer] = isInOrder ? [a, b] : [b, a];
  const now = Math.max(a.updatedAt, b.updatedAt, affirmedAt(newer)) + 1;
  const verdict = comparer.compare(older, newer, { similarity });
  const revision = new Revision(lookup, now);
  if (verdict === 'same') {
    const [keeper, other] = outranks(newer, older) ? [newer, older] : [older, newer];
    fold(revision, other, keeper);
    // The stricter way of sending holds, and else a pin.
    if (other.delivery === 'ask' || keeper.delivery === 'relevant')
      revision.update(keeper.id, () => ({ delivery: other.delivery }));
  } else if (a.state === 'active' && b.state === 'active') {
    if (verdict === 'changed') return reconsider(newer, [{ memory: older, similarity }], now, comparer);
    if (verdict === 'unsure') revision.flag(newer.id, older.id);
  }
  return revision.toChange();
}
