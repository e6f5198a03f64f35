import type { LibraryApi } from '../protocol/library';
import type { Account } from './account';

/** One wrong send costs as much as this many right ones gain. */
const WRONG_WEIGHT = 3;
/** Marks that the calibrated gate is worth, so that the first few move it little. */
const PRIOR_MARKS = 10;
const MARK_COUNTS = 'markCounts';

type Counts = Record<'right' | 'wrong', number>;

const cached = new WeakMap<Account, Counts>();

async function countsOf(account: Account): Promise<Counts> {
  const stored =
    cached.get(account) ?? (account.fault ? undefined : await account.values.get<Counts>(MARK_COUNTS));
  const counts = stored ?? { right: 0, wrong: 0 };
  cached.set(account, counts);
  return counts;
}

/** How the user's marks move the gate: towards 1 if all sends were wrong, and towards -1/3 if all were right. */
export async function strictnessOf(account: Account): Promise<number> {
  const { right, wrong } = await countsOf(account);
  return (WRONG_WEIGHT * wrong - right) / (WRONG_WEIGHT * (right + wrong + PRIOR_MARKS));
}

/** Counts the marks on the stored turns afresh. Call it inside the transaction that changed them. */
export async function recountMarks(account: Account): Promise<void> {
  const counts: Counts = { right: 0, wrong: 0 };
  for (const { marks = {} } of await account.turns.all())
    for (const mark of Object.values(marks)) counts[mark]++;
  await account.values.set(MARK_COUNTS, counts);
  cached.set(account, counts);
}

export async function markSend(
  account: Account,
  { turnId, memoryId, mark }: Parameters<LibraryApi['markSend']>[0],
): Promise<void> {
  await account.write(async () => {
    const record = await account.turns.get(turnId);
    await account.turns.update(turnId, { marks: { ...record?.marks, [memoryId]: mark } });
    await recountMarks(account);
  });
  account.announce();
}
