import type { TurnRecord } from '../chat/turn';
import { retractSources } from '../memory/erase';
import type { Memory, Source } from '../memory/record';
import type { ReceiptItem } from '../protocol/page';
import type { Job } from '../store/account-db';
import type { Account } from './account';
import type { Edit } from './edit';
import { type Arrival, nearIn } from './intake';
import { takeInWithReceipts } from './receipts';

/** The key of the message that a turn edits away, unless the same message still stands in another turn. */
export function retractedKey({ retractsKey }: Job, records: readonly TurnRecord[]): string | undefined {
  const copies = records.filter(({ sourceKey }) => sourceKey === retractsKey);
  const standsElsewhere = copies.length > 1 && copies.some(({ abandoned }) => !abandoned);
  return standsElsewhere ? undefined : retractsKey;
}

/** Takes in what an edited turn says, inside `mutate`, and retracts what came only from its old words. */
export function takeInEdited(
  account: Account,
  edit: Edit,
  arrivals: readonly Arrival[],
  old: { chatId: string; key: string },
): ReceiptItem[] {
  const isRetracted = ({ key, origin }: Source) => key === old.key && origin !== 'selection';
  const retract = (memories: Memory[]) =>
    edit.apply(
      retractSources(memories, isRetracted, account.lookup, Date.now(), {
        bury: false,
        near: nearIn(account),
      }),
    );
  // The old words go first, so that the new ones meet the store as it was, and their receipts can be undone.
  // Those that are said again, or that the user has shaped, wait, so that their history and delivery carry over.
  const carriesOver = ({ text, delivery, events }: Memory) =>
    delivery !== 'relevant' ||
    events.some(({ kind }) => kind === 'edited') ||
    arrivals.some(({ candidate }) => candidate.text === text);
  retract(account.index.inChat(old.chatId).filter((memory) => !carriesOver(memory)));
  const items = takeInWithReceipts(account, edit, arrivals);
  retract(account.index.inChat(old.chatId));
  return items.filter(({ kind }) => kind !== 'restated');
}
