import { type MaybeSealed, seal, unseal } from '../util/sealed';
import type { AccountDb, Job } from './account-db';

export type NewJob<Text = MaybeSealed> = Omit<Job<Text>, 'order'>;

async function convert<From, To>(
  job: NewJob<From>,
  change: (text: From) => Promise<To>,
): Promise<NewJob<To>> {
  const { turn, editedText, reply } = job;
  const ifAny = (text: From | undefined) => (text === undefined ? undefined : change(text));
  return {
    ...job,
    turn: { ...turn, text: await change(turn.text), previousReply: await ifAny(turn.previousReply) },
    editedText: await ifAny(editedText),
    reply: await ifAny(reply),
  };
}

export const sealJob = (job: NewJob<string>): Promise<NewJob> => convert(job, seal);

export const unsealJob = async (job: Job): Promise<Job<string>> => ({
  ...(await convert(job, unseal)),
  order: job.order,
});

/** The persistent queue of turns. */
export class Jobs {
  constructor(private readonly db: AccountDb) {}

  get(id: string): Promise<Job | undefined> {
    return this.db.jobs.get(id);
  }

  all(): Promise<Job[]> {
    return this.db.jobs.toArray();
  }

  /** In the order in which they came. */
  inStage(stage: Job['stage']): Promise<Job[]> {
    return this.db.jobs.where({ stage }).sortBy('order');
  }

  async append(job: NewJob): Promise<void> {
    const last = await this.db.jobs.orderBy('order').last();
    await this.db.jobs.add({ ...job, order: (last?.order ?? 0) + 1 });
  }

  /** Does nothing if the job has gone. */
  async update(id: string, patch: Partial<Job>): Promise<void> {
    await this.db.jobs.update(id, (job) => void Object.assign(job, patch));
  }

  /** Replaces every job by what `change` makes of it, and deletes it if that is nothing. */
  async rewrite(change: (job: Job) => Job | undefined): Promise<void> {
    for (const job of await this.all()) {
      const changed = change(job);
      if (changed !== job) await (changed ? this.db.jobs.put(changed) : this.delete(job.id));
    }
  }

  delete(id: string): Promise<void> {
    return this.db.jobs.delete(id);
  }
}
