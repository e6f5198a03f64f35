import type { Comparer } from './comparer';
import { editedAt } from './history';
import type { Change, Memory } from './record';
import { Revision } from './revision';
import { lastSaidAt, uniteSources } from './sources';

/** The user has edited or restored it, so nothing automatic may fold it away. */
export const isUsersOwn = (memory: Memory): boolean =>
  editedAt(memory) !== undefined || memory.events.some((event) => event.kind === 'restored');

/** A line of an imported list is kept word for word. */
export const isListEntry = ({ sources }: Memory): boolean =>
  sources.some(({ origin, chatId }) => origin === 'import' && !chatId);

function canAbsorb(keeper: Memory, other: Memory): boolean {
  if (isUsersOwn(other) || isListEntry(other) || other.conflicts.length > 0) return false;
  if (other.delivery !== 'relevant' && other.delivery !== keeper.delivery) return false;
  if (keeper.delivery === 'ask' && other.delivery !== 'ask') return false;
  return !other.standing || Boolean(keeper.standing);
}

/**
 * Folds one memory into another that says all that it says. No text is rewritten: the fuller wording stays and
 * gains the other's sources, and the other becomes history, from which `restore` parts it again.
 */
export function mergeOverlap(
  a: Memory,
  b: Memory,
  similarity: number,
  now: number,
  comparer: Comparer,
): Change | undefined {
  if (a.id === b.id || a.state !== 'active' || b.state !== 'active') return undefined;
  const [longer, shorter] = a.text.length >= b.text.length ? [a, b] : [b, a];
  const absorbs = (keeper: Memory, other: Memory) =>
    canAbsorb(keeper, other) && comparer.covers(keeper, other, similarity);
  const [keeper, other] = absorbs(longer, shorter) ? [longer, shorter] : [shorter, longer];
  if (!absorbs(keeper, other)) return undefined;

  const revision = Revision.over([a, b], now);
  fold(revision, other, keeper);
  return revision.toChange();
}

/** Files `other` beneath `keeper`, which gains its sources. */
export function fold(revision: Revision, other: Memory, keeper: Memory): void {
  revision.supersede(other.id, keeper.id, 'merged');
  revision.update(keeper.id, () => ({
    sources: uniteSources(keeper.sources, other.sources),
    confidence: Math.max(keeper.confidence, other.confidence),
    lasting: keeper.lasting || other.lasting,
    saidAt: lastSaidAt([...keeper.sources, ...other.sources]),
    storedAt: Math.max(keeper.storedAt, other.storedAt),
  }));
}
