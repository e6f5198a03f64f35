import { retractSources } from '../memory/erase';
import type { Memory, Source } from '../memory/record';
import type { Edit } from './edit';
import type { Arrival } from './intake';

/** Runs `takeIn` for what an edited turn says, inside `mutate`, and retracts what came only from its old words. */
export function rewrite<Result>(
  edit: Edit,
  arrivals: readonly Arrival[],
  old: { chatId: string; key: string },
  takeIn: () => Result,
): Result {
  const { index, lookup, comparer } = edit;
  const isRetracted = ({ key, origin }: Source) => key === old.key && origin !== 'selection';
  const retract = (memories: Memory[]) =>
    edit.apply(retractSources(memories, isRetracted, lookup, Date.now(), { bury: false, comparer }));
  // The old words go first, so that the new ones meet the store as it was, and their receipts can be undone.
  // Those that are said again, or that the user has shaped, wait, so that their history and delivery carry over.
  const carriesOver = ({ text, delivery, events }: Memory) =>
    delivery !== 'relevant' ||
    events.some(({ kind }) => kind === 'edited') ||
    arrivals.some(({ candidate }) => candidate.text === text);
  retract(index.inChat(old.chatId).filter((memory) => !carriesOver(memory)));
  const result = takeIn();
  retract(index.inChat(old.chatId));
  return result;
}
