import type { Edit } from '../../core/edit';
import { reconcileMerged } from '../../core/merged';
import type { Unreconciled } from '../../sync/replica';
import { serial } from '../../util/serial';
import type { Account } from '../account';

const WAITING = 'unreconciled';

const waitingIn = async ({ values }: Account) => (await values.get<Unreconciled[]>(WAITING)) ?? [];

export function noteUnreconciled(account: Account, edit: Edit, sides: Unreconciled): void {
  edit.also(async () => account.values.set(WAITING, [...(await waitingIn(account)), sides]));
}

const queues = new WeakMap<Account, ReturnType<typeof serial>>();

/** Reconciles what two devices learnt apart, or what an undo brought back. It waits for vectors, so it comes after. */
export function reconcileSynced(account: Account): Promise<void> {
  const serially = queues.get(account) ?? serial();
  queues.set(account, serially);
  return serially(() => reconcileWaiting(account));
}

async function reconcileWaiting(account: Account): Promise<void> {
  for (;;) {
    const [next] = await waitingIn(account);
    if (!next) return;
    await account.vectorsLoaded();
    await account.embed([...next.arrived, ...next.own].flatMap((id) => account.lookup(id) ?? []));
    await account.mutate(async (edit) => {
      await reconcileMerged(edit, new Set(next.own), new Set(next.arrived));
      edit.also(async () => account.values.set(WAITING, (await waitingIn(account)).slice(1)));
    });
  }
}
