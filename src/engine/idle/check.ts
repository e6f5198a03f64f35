import { applyCheckResult, type CheckResult, examine } from '../../core/check';
import { isUnchecked } from '../../memory/history';
import type { Memory } from '../../memory/record';
import type { Account } from '../account';
import { lacksModel } from '../judge';
import type { Preferences } from '../preferences';

const QUIET_MS = 5000;
/** A live turn waits for no more than one call. */
const MEMORIES_A_CALL = 8;
const MEMORIES_A_TRANSACTION = 48;

interface Scheduler {
  readonly preferences: Preferences;
  inBackground(task: () => Promise<unknown>): void;
}

const timers = new WeakMap<Account, ReturnType<typeof setTimeout>>();
const underWay = new WeakSet<Account>();

/** Runs `checkStore` once the account has been quiet for a moment. */
export function checkLater(engine: Scheduler, account: Account): void {
  clearTimeout(timers.get(account));
  timers.set(
    account,
    setTimeout(() => engine.inBackground(() => checkStore(engine, account)), QUIET_MS),
  );
}

async function checkSome(account: Account, memories: Memory[]): Promise<void> {
  const findings: CheckResult[] = [];
  const commit = async (found: CheckResult[]) => {
    if (found.length === 0) return;
    await account.mutate((edit) => {
      for (const finding of found) applyCheckResult(edit, finding);
    });
  };
  while (memories.length > 0) {
    findings.push(...(await examine(account.judge, memories.splice(0, MEMORIES_A_CALL))));
    const holdsSecret = findings.some(({ description }) => !description);
    if (holdsSecret) await commit(findings.splice(0));
  }
  await commit(findings);
}

/** Has the judge read each loaded memory that it never has, the current ones first. What is done stays done. */
export async function checkStore(engine: Scheduler, account: Account): Promise<void> {
  if (underWay.has(account)) return;
  const isWanted = () => engine.preferences.settings.consented && !account.isDestroyed;
  const waiting = [...account.index.all()]
    .filter(isUnchecked)
    .sort((a, b) => Number(b.state === 'active') - Number(a.state === 'active') || b.saidAt - a.saidAt);
  underWay.add(account);
  try {
    while (waiting.length > 0 && isWanted())
      await checkSome(account, waiting.splice(0, MEMORIES_A_TRANSACTION));
  } catch (error) {
    if (!lacksModel(error) && !account.isDestroyed) throw error;
  } finally {
    underWay.delete(account);
  }
}
