import type { Extraction } from '../extract/local';
import type { Memory } from '../memory/record';
import { close } from '../memory/transitions';
import type { Account } from './account';
import type { Edit } from './edit';
import { findFinishedTodo, findForgetTargets, type Vantage } from './targets';

/**
 * Honours an old message's "forget that" or "done", inside `mutate`. The store has moved on since, so it reaches
 * only what `isInReach` allows. Resolves with whether it closed a to-do.
 */
export async function carryOutOldRequest(
  { index, lookup }: Account,
  edit: Edit,
  { forget, done }: Pick<Extraction, 'forget' | 'done'>,
  vantage: Vantage & { chatId: string },
  isInReach: (memory: Memory) => boolean,
): Promise<boolean> {
  if (forget) {
    const withdrawal = { chatId: vantage.chatId, topic: forget.topic };
    const targets = await findForgetTargets(index, forget, vantage, undefined);
    for (const { id } of targets.filter(isInReach)) edit.apply(close(id, lookup, Date.now(), withdrawal));
  }
  const finished = done === undefined ? undefined : await findFinishedTodo(index, done, vantage);
  if (!finished || !isInReach(finished)) return false;
  edit.apply(close(finished.id, lookup, Date.now()));
  return true;
}
