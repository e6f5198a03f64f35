import { shorten } from '../../block/note';
import { profile, review, memory as t } from '../../i18n/strings';
import type { CardRef } from '../../memory/card';
import { unpinnedDelivery } from '../../memory/history';
import type { Memory } from '../../memory/record';
import type { MemoryPatch, Selection } from '../../protocol/library';
import type { UndoToken } from '../../protocol/page';
import type { CardPatch } from '../../protocol/profile';
import { engine } from '../engine';
import { attempt, toast } from '../kit/toast';

const QUOTED_LENGTH = 60;

/** Waits for a change, then says `message` and offers to undo it. */
export async function offerUndo(
  accountId: string,
  change: Promise<UndoToken>,
  message: string,
): Promise<true> {
  const token = await change;
  toast(message, () => engine.undoChange({ accountId, token }));
  return true;
}

export async function addText(accountId: string, text: string, card?: CardRef): Promise<true> {
  const { replacedText, undoToken } = await engine.addMemory({ accountId, text, card });
  const message = replacedText ? t.replaced({ text: shorten(replacedText, QUOTED_LENGTH) }) : t.saved;
  return offerUndo(accountId, Promise.resolve(undoToken), message);
}

/** Rejects, so that a form can keep what the user typed and show the cause beside it. */
export const editText = (accountId: string, id: string, text: string) =>
  offerUndo(accountId, engine.updateMemories({ accountId, ids: [id], patch: { text } }), t.saved);

export const change = (accountId: string, selection: Selection, patch: MemoryPatch, message = t.saved) =>
  attempt(() => offerUndo(accountId, engine.updateMemories({ accountId, ...selection, patch }), message));

export const remove = (accountId: string, selection: Selection, message = t.deleted) =>
  attempt(() => offerUndo(accountId, engine.deleteMemories({ accountId, ...selection }), message));

/** Rejects, like `editText`. */
export const changeCard = (accountId: string, card: CardRef, patch: CardPatch, message: string) =>
  offerUndo(accountId, engine.changeCard({ accountId, card, patch }), message);

/** Another card's name merges the two. Resolves to the name that the card then has, and rejects like `editText`. */
export async function renameCard(accountId: string, card: CardRef, name: string): Promise<string> {
  const found = await engine.findCard({ accountId, name });
  const other = found === card.id ? undefined : found;
  await changeCard(accountId, card, { name }, other ? profile.merged({ name: other }) : profile.renamed);
  return other ?? name;
}

export function settleConflict(accountId: string, keep: Memory, other: Memory, keepBoth: boolean) {
  const settling = engine.resolveConflict({ accountId, keepId: keep.id, otherId: other.id, keepBoth });
  return attempt(() => offerUndo(accountId, settling, keepBoth ? review.keptBoth : review.settled));
}

export function togglePin(accountId: string, memory: Memory) {
  const ids = [memory.id];
  if (memory.delivery !== 'pinned') return change(accountId, { ids }, { delivery: 'pinned' }, t.nowPinned);
  return change(accountId, { ids }, { delivery: unpinnedDelivery(memory) }, t.unpinned);
}
