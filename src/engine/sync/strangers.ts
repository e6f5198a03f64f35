import type { Edit } from '../../core/edit';
import { reconcileMerged } from '../../core/merged';
import type { Strangers } from '../../sync/replica';
import type { Account } from '../account';

const WAITING = 'syncStrangers';

const waitingIn = async ({ values }: Account) => (await values.get<Strangers[]>(WAITING)) ?? [];

export function noteStrangers(account: Account, edit: Edit, strangers: Strangers): void {
  edit.also(async () => account.values.set(WAITING, [...(await waitingIn(account)), strangers]));
}

/** Reconciles what two devices learnt apart. It waits for vectors, so it follows the merge. One call at a time. */
export async function meetStrangers(account: Account): Promise<void> {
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
