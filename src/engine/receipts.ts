import type { Edit } from '../core/edit';
import { type Arrival, ingest } from '../core/ingest';
import type { Effect } from '../core/learn';
import { isPersonalInProject } from '../memory/card';
import { unnamedSubject } from '../memory/full-text';
import type { Memory } from '../memory/record';
import type { MemoryCard, ReceiptItem } from '../protocol/page';
import type { Account } from './account';

export function cardOf(memory: Memory): MemoryCard {
  const { id, text, context, type, state, delivery, sources } = memory;
  const card = {
    id,
    text,
    context,
    about: unnamedSubject(memory),
    type,
    state,
    delivery,
    ...(isPersonalInProject(memory) && { mayWiden: true }),
  };
  const source = sources.at(-1);
  if (!source) return card;
  const { quote, at, chatId, turn, speaker, origin } = source;
  return { ...card, source: { quote, at, chatId, turn, speaker, origin } };
}

function receiptItem({ kind, memory, previous, undo }: Effect): ReceiptItem | undefined {
  if (!undo) return undefined;
  const card = cardOf(memory);
  if (kind === 'forgotten' || kind === 'done') return { kind, memory: card, undo };
  if (memory.state === 'pending') {
    return memory.review === 'chat-instruction' ? undefined : { kind: 'review', memory: card, undo };
  }
  if (memory.state !== 'active') return undefined;
  if (previous && (kind === 'replaced' || kind === 'conflict')) {
    return {
      kind: kind === 'replaced' ? 'updated' : 'conflict',
      memory: card,
      previous: cardOf(previous),
      undo,
    };
  }
  return { kind: kind === 'duplicate' ? 'restated' : 'saved', memory: card, undo };
}

export const receiptItems = (effects: readonly Effect[]): ReceiptItem[] =>
  effects.flatMap((effect) => receiptItem(effect) ?? []);

/** Takes candidates in, inside `mutate`, and says what became of each, with an undo of its own. */
export function ingestWithReceipts(
  account: Account,
  edit: Edit,
  arrivals: readonly Arrival[],
): ReceiptItem[] {
  return arrivals.flatMap((arrival) => {
    edit.beginStep();
    const outcome = ingest(account, edit, arrival);
    return (outcome && receiptItem({ ...outcome, undo: edit.undoToken() })) ?? [];
  });
}
