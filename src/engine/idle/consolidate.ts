import type { Edit } from '../../core/edit';
import { mergeOverlap } from '../../memory/merge';
import type { Memory } from '../../memory/record';
import type { Account } from '../account';
import type { Engine } from '../engine';

const QUIET_MS = 20_000;
const MERGE_NEIGHBOURS = 5;
const MEMORIES_A_SLICE = 10;
const MEMORIES_A_PASS = 500;
const CONSOLIDATED_UP_TO = 'tidiedUpTo';

const timers = new WeakMap<Account, ReturnType<typeof setTimeout>>();

/** Runs `consolidate` once the account has been quiet for a while. */
export function consolidateLater(engine: Engine, account: Account): void {
  clearTimeout(timers.get(account));
  timers.set(
    account,
    setTimeout(() => engine.inBackground(() => consolidate(account)), QUIET_MS),
  );
}

function mergeOnce({ index, comparer }: Edit, memory: Memory, now: number) {
  const vector = index.vector(memory.id);
  for (const { memory: other, similarity } of index.neighbours(memory, vector, MERGE_NEIGHBOURS)) {
    const change = similarity !== undefined && mergeOverlap(memory, other, similarity, now, comparer);
    if (change) return change;
  }
  return undefined;
}

/** Folds new memories into those that they overlap. */
export async function consolidate(account: Account): Promise<void> {
  if (account.isDestroyed) return;
  const startedAt = Date.now();
  const since = Math.min((await account.values.get<number>(CONSOLIDATED_UP_TO)) ?? 0, startedAt);
  const ids = await account.records.idsStoredSince(since, MEMORIES_A_PASS);
  for (let start = 0; start < ids.length; start += MEMORIES_A_SLICE) {
    await account.mutate((edit) => {
      for (const id of ids.slice(start, start + MEMORIES_A_SLICE)) {
        const memory = account.lookup(id);
        if (memory?.state === 'active') edit.apply(mergeOnce(edit, memory, Date.now()) ?? {});
      }
    });
  }
  await account.write(() => account.values.set(CONSOLIDATED_UP_TO, startedAt));
}
