import { WorkerLink } from './link';
import type { WorkerRequest } from './messages';
import { type ModelStatus, type Models, SPACES } from './models';
import { clip, slice } from './slices';

/** Each try of a request gets a new worker. When all fail, so have the models. */
const TRIES = 3;
/** One recall makes several calls, and background work must not slip in between them. */
const QUIET_AFTER_URGENT_MS = 40;

type Priority = 'urgent' | 'background';

interface Job {
  request: WorkerRequest;
  resolve(results: unknown[]): void;
  reject(error: Error): void;
}

/**
 * The models, in a worker. Calls are cut into short slices, and an urgent slice goes before any background one.
 * A call always settles: it rejects once the status is `missing` or `failed`, or on `stop()`.
 */
export class ModelHost {
  status: ModelStatus = 'loading';
  readonly urgent = this.modelsAt('urgent');
  readonly background = this.modelsAt('background');

  private readonly queues: Record<Priority, Job[]> = { urgent: [], background: [] };
  private link: WorkerLink | undefined;
  private running: Job | undefined;
  private quiet: ReturnType<typeof setTimeout> | undefined;
  private started: Promise<void> | undefined;
  private fault: Error | undefined;

  constructor(private readonly onStatus: () => void) {}

  /** Settles when the models are ready, missing or failed. Never rejects. */
  start(): Promise<void> {
    this.started ??= this.enqueue('urgent', { kind: 'load', names: SPACES }).then(
      () => this.setStatus('ready'),
      // Whatever rejected the load has set the status.
      () => {},
    );
    return this.started;
  }

  /** Frees the models' memory. A later `start()` or call loads them afresh, even after a failure. */
  stop(): void {
    this.abandon(new Error('The models were stopped.'));
    this.started = undefined;
    this.fault = undefined;
    this.setStatus('loading');
  }

  private modelsAt(priority: Priority): Models {
    const run = async <Result>(requests: WorkerRequest[]) => {
      void this.start();
      const results = await Promise.all(requests.map((request) => this.enqueue(priority, request)));
      return results.flat() as Result[];
    };
    return {
      embed: (space, all) => run(slice(all).map((texts) => ({ kind: 'embed', space, texts }))),
      rerank(wholeQuery, passages) {
        const query = clip(wholeQuery);
        return run(slice(passages, query).map((texts) => ({ kind: 'rerank', query, texts })));
      },
    };
  }

  private enqueue(priority: Priority, request: WorkerRequest): Promise<unknown[]> {
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.queues[priority].push({ request, resolve, reject });
      void this.runNext();
    });
  }

  private async runNext(): Promise<void> {
    if (this.running) return;
    const urgent = this.queues.urgent.shift();
    const job = urgent ?? (this.quiet ? undefined : this.queues.background.shift());
    if (!job) return;
    this.running = job;
    await this.run(job);
    if (this.running !== job) return;
    this.running = undefined;
    if (urgent) this.keepQuiet();
    void this.runNext();
  }

  private async run(job: Job): Promise<void> {
    for (let tries = 1; ; tries++) {
      this.link ??= new WorkerLink();
      const reply = await this.link.ask(job.request);
      if (this.running !== job) return;
      if (reply.kind === 'done') return job.resolve(reply.results);
      if (reply.kind === 'missing') return this.fail('missing', 'This build has no models.');
      if (tries === TRIES) return this.fail('failed', `The models failed. ${reply.message}`);
      this.link.close(reply.message);
      this.link = undefined;
    }
  }

  private keepQuiet(): void {
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => {
      this.quiet = undefined;
      void this.runNext();
    }, QUIET_AFTER_URGENT_MS);
  }

  private fail(status: 'missing' | 'failed', message: string): void {
    console.warn(message);
    this.fault = new Error(message);
    this.abandon(this.fault);
    this.setStatus(status);
  }

  private abandon(error: Error): void {
    const jobs = [this.running, ...this.queues.urgent.splice(0), ...this.queues.background.splice(0)];
    this.running = undefined;
    this.link?.close(error.message);
    this.link = undefined;
    for (const job of jobs) job?.reject(error);
  }

  private setStatus(status: ModelStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.onStatus();
  }
}
