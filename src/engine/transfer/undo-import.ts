import { applyDeletion } from '../../core/deletion';
import type { Edit } from '../../core/edit';
import { retractSources } from '../../memory/erase';
import { isUsersOwn } from '../../memory/merge';
import type { Memory, Source } from '../../memory/record';
import { touch } from '../../memory/touch';
import { restore } from '../../memory/transitions';
import { isFromBatch } from '../../transfer/staging';
import type { Account } from '../account';
import { heldKey, otherHolders } from './held';
import { undoRestore } from './restore';

/** No import pins, so a pin is the user's doing too. */
const isAdopted = (memory: Memory): boolean => isUsersOwn(memory) || memory.delivery === 'pinned';

/**
 * Takes an import's words back, inside `mutate`, but for those that the user has made their own or that another
 * import holds too. Gives the settings that a restore found and left.
 */
export async function undoImport(account: Account, edit: Edit, batchId: string) {
  const { index, lookup, comparer } = edit;
  const now = Date.now();
  const holderOf = await otherHolders(account, batchId);
  const isOurs = isFromBatch(batchId);
  const brought = () => [...index.all()].filter(({ sources }) => sources.some(isOurs));
  for (const memory of brought()) {
    const handOver = (source: Source): Source => {
      const { batchId: _ours, ...own } = source;
      const holder = isOurs(source) && holderOf(memory, [source]);
      if (holder) return { ...own, batchId: holder };
      return isOurs(source) && isAdopted(memory) ? own : source;
    };
    const sources = memory.sources.map(handOver);
    if (sources.some((source, row) => source !== memory.sources[row]))
      edit.apply({ put: [touch(memory, { sources }, now)] });
  }
  applyDeletion(edit, retractSources(brought(), isOurs, lookup, now, { leavesTombstones: false, comparer }));
  for (const memory of [...index.all()]) {
    const isStillClosed = memory.state === 'withdrawn' || memory.state === 'done';
    if (memory.closedBy === batchId && isStillClosed) edit.apply(restore(memory, lookup, now, comparer));
  }
  edit.liftTombstones([batchId]);
  edit.also(() => account.imports.deleteBatch(batchId));
  edit.also(() => account.values.delete(heldKey(batchId)));
  return undoRestore(account, edit, batchId, (memory) => holderOf(memory, memory.sources));
}
