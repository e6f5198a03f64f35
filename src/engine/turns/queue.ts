import type { MaskedReading } from '../../core/read';
import { EngineError } from '../../protocol/errors';
import type { Receipt } from '../../protocol/page';
import type { Job } from '../../store/account-db';
import { unsealJob } from '../../store/jobs';
import { seal } from '../../util/sealed';
import { sleep } from '../../util/sleep';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { consolidateLater } from '../idle/consolidate';
import { lacksModel } from '../judge';
import { forgetAhead, stopLearning } from './forget-only';
import { learnFromTurn } from './live-turn';

const MAX_FAILURES = 3;
/** Being killed is no failure of the job's, unless it happens every time. */
const MAX_STARTS = 12;
const RETRY_DELAY_MS = 1000;
const FULL_DISK_DELAY_MS = 60_000;

/** An extractor that reads a turn again once its reply has ended. It owns the jobs of stage `claude`. */
export interface SecondPass {
  isOn(account: Account): Promise<boolean>;
  /** There may be work: a job reached its stage, a reply came, or the engine started. */
  wake(account: Account): void;
}

/** Takes each account's queued turns to `learnFromTurn`, in the order in which they were said. */
export class Queue {
  private readonly draining = new Map<Account, { again: boolean }>();

  constructor(
    private readonly engine: Engine,
    readonly secondPass?: SecondPass,
  ) {}

  wake(account: Account): void {
    const running = this.draining.get(account);
    if (running) running.again = true;
    if (running || account.fault) return;
    const run = { again: true };
    this.draining.set(account, run);
    this.engine.inBackground(async () => {
      try {
        while (run.again) {
          run.again = false;
          await this.drain(account);
        }
      } finally {
        this.draining.delete(account);
      }
    });
  }

  /** Call when memory has been turned on or off. Once it is off, no turn that waits is learnt from, ever. */
  async followConsent(): Promise<void> {
    const { accounts, settings } = this.engine.preferences;
    for (const { id } of accounts) {
      const account = await this.engine.account(id);
      // If this fails, as on a full disk, each attempt tries it again.
      if (!settings.consented && !account.fault) await stopLearning(account).catch(console.warn);
      this.wake(account);
    }
  }

  private async drain(account: Account): Promise<void> {
    const nextJob = async () => (await account.jobs.inStage('local'))[0];
    for (let job = await nextJob(); job; job = await nextJob()) {
      try {
        await this.attempt(account, job);
      } catch (error) {
        if (account.isDestroyed) return;
        if (lacksModel(error)) return this.waitForModel(account, job);
        const isDiskFull = error instanceof EngineError && error.code === 'quota';
        // Waiting for room is no interrupted start.
        if (isDiskFull) await account.jobs.update(job.id, { starts: job.starts }).catch(console.warn);
        else await this.recordFailure(account, job, error);
        await sleep(isDiskFull ? FULL_DISK_DELAY_MS : RETRY_DELAY_MS);
      }
    }
    this.secondPass?.wake(account);
  }

  /** The turns stay as they are, and the engine's next start takes them up. */
  private async waitForModel(account: Account, { id, starts }: Job): Promise<void> {
    const { jobs } = account;
    await account.write(() => jobs.update(id, { starts }));
    for (const job of await jobs.inStage('local'))
      if (job.forgotAhead === undefined) this.tell(await forgetAhead(account, job));
  }

  private async attempt(account: Account, job: Job): Promise<void> {
    const { jobs } = account;
    if (!this.engine.preferences.settings.consented && !job.forgetOnly) return stopLearning(account);
    await this.engine.backgroundModels(account);
    if (job.starts >= MAX_STARTS)
      return this.setAside(account, job, 'The engine stopped each time that it tried');
    await account.write(() => jobs.update(job.id, { starts: job.starts + 1 }));
    const goesOn = !job.forgetOnly && (await this.secondPass?.isOn(account));
    const planFinish = async ({ text, forget, state }: MaskedReading) => {
      const masked = goesOn && !forget && !state.pretending && (await seal(text));
      return async () => {
        const stored = masked && (await jobs.get(job.id));
        if (!stored) return jobs.delete(job.id);
        const turn = { ...stored.turn, text: masked };
        return jobs.update(job.id, { stage: 'claude', failures: 0, turn, editedText: undefined });
      };
    };
    const receipt = await learnFromTurn(this.engine, account, await unsealJob(job), planFinish);
    this.tell(receipt);
    if (receipt?.items.length) consolidateLater(this.engine, account);
  }

  private tell(receipt: Receipt | undefined): void {
    if (
      receipt &&
      (receipt.items.length > 0 ||
        receipt.proposal ||
        receipt.forgotNothing ||
        receipt.refusedSecret ||
        receipt.mayForget)
    )
      this.engine.emit({ kind: 'receipt', receipt });
  }

  private async recordFailure(account: Account, job: Job, error: unknown): Promise<void> {
    const failures = job.failures + 1;
    await account.write(() => account.jobs.update(job.id, { failures }));
    if (failures >= MAX_FAILURES) await this.setAside(account, job, String(error));
  }

  private async setAside(account: Account, job: Job, error: string): Promise<void> {
    await account.write(() => account.jobs.update(job.id, { stage: 'failed', error }));
    account.announce();
  }
}
