import type { TurnRecord } from '../chat/turn';
import type { LibraryApi } from '../protocol/library';
import type { Account } from './account';

/** Which way each kind of feedback pulls the threshold for sending: 1 is towards sending less. */
const PULL = { wrong: 1, dropped: 1, right: -1 / 3, added: -1 };
/** The feedback that the calibrated threshold is worth, so that the first few clicks move it little. */
const PRIOR = 10;
const MARK_COUNTS = 'markCounts';

type Feedback = keyof typeof PULL;
type Counts = Partial<Record<Feedback, number>>;

const cached = new WeakMap<Account, Counts>();

async function countsOf(account: Account): Promise<Counts> {
  const stored =
    cached.get(account) ?? (account.fault ? undefined : await account.values.get<Counts>(MARK_COUNTS));
  const counts = stored ?? {};
  cached.set(account, counts);
  return counts;
}

/** Drops count once a message, as one click can drop all. So do adds. */
const feedbackIn = ({ marks = {}, dropped, sent }: TurnRecord): Feedback[] => [
  ...Object.values(marks),
  ...(dropped.length > 0 ? ['dropped' as const] : []),
  ...(sent.some(({ added }) => added) ? ['added' as const] : []),
];

async function saveCounts(account: Account, before: Counts, feedback: readonly Feedback[]): Promise<void> {
  const counts = { ...before };
  for (const kind of feedback) counts[kind] = (counts[kind] ?? 0) + 1;
  await account.values.set(MARK_COUNTS, counts);
  cached.set(account, counts);
}

/** From -1 to 1: how far this user's marks, adds and drops move the threshold for sending. */
export async function strictnessOf(account: Account): Promise<number> {
  const counts = Object.entries(await countsOf(account)) as [Feedback, number][];
  const pull = counts.reduce((sum, [kind, count]) => sum + PULL[kind] * count, 0);
  return pull / counts.reduce((sum, [, count]) => sum + count, PRIOR);
}

/** Counts a new turn's adds and drops. Call it inside the transaction that stores the turn. */
export async function countChoices(account: Account, record: TurnRecord): Promise<void> {
  const feedback = feedbackIn(record);
  if (feedback.length > 0) await saveCounts(account, await countsOf(account), feedback);
}

/** Counts the stored turns' feedback afresh. Call it inside the transaction that changed them. */
export async function recountMarks(account: Account): Promise<void> {
  await saveCounts(account, {}, (await account.turns.all()).flatMap(feedbackIn));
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
