import type { ModelName } from './catalog';
import type { WorkerRequest } from './messages';
import { ModelWorker } from './model-worker';
import type { ModelStatus, Models } from './models';
import { clip, slice } from './slices';

/** One recall makes several calls, and background work must not slip in between them. */
const QUIET_AFTER_URGENT_MS = 40;
/** After this many background slices, an idle worker loads the other's model and shares the work... */
const BULK_SLICES = 24;
/** ...until there has been none for this long. */
const BULK_OVER_MS = 10_000;
/** A long turn would hold up a draft, so the embedder's worker takes none until typing has stopped for this long. */
const TYPING_OVER_MS = 5000;
/** The runtime compiles its code at the first run, which should not be a draft's. */
const WARM_UPS: Record<ModelName, WorkerRequest> = {
  embedder: { model: 'embedder', role: 'draft', texts: ['Hello'] },
  judge: { model: 'judge', pairs: [['Hello', 'Hello']] },
};

type Priority = 'urgent' | 'background';
type Timer = ReturnType<typeof setTimeout> | undefined;

interface InferenceTask {
  request: WorkerRequest;
  resolve(results: unknown[]): void;
  reject(error: Error): void;
}

/**
 * The models, in a worker each, so that reading a turn never delays a draft. Calls are cut into short slices,
 * and an urgent slice goes before any background one. A call always settles: it rejects once the status is
 * `missing` or `failed`.
 */
export class ModelHost {
  /** `ready` once the embedder is loaded. The build sets KEYWORDS_ONLY when it could not get the models. */
  status: ModelStatus = import.meta.env.KEYWORDS_ONLY ? 'missing' : 'loading';
  readonly urgent = this.modelsAt('urgent');
  readonly background = this.modelsAt('background');

  private readonly workers = [new ModelWorker('embedder'), new ModelWorker('judge')];
  private readonly queues: Record<Priority, InferenceTask[]> = { urgent: [], background: [] };
  private readonly running = new Map<ModelWorker, InferenceTask>();
  private urgentAt = 0;
  private quietTimer: Timer;
  private bulkTimer: Timer;
  private recentSlices = 0;
  private started: Promise<void> | undefined;
  private fault: Error | undefined;

  constructor(private readonly onStatus: () => void) {}

  /** Settles when the embedder is loaded, or missing or failed. Never rejects. The judge loads at its first use. */
  start(): Promise<void> {
    this.started ??= this.warmUp('embedder').then(() => {
      if (this.status === 'loading') this.setStatus('ready');
    });
    return this.started;
  }

  /** Loads a model ahead of need. A failure shows in the status. */
  async warmUp(model: ModelName): Promise<void> {
    await this.enqueue('urgent', WARM_UPS[model]).catch(() => {});
  }

  private modelsAt(priority: Priority): Models {
    const run = async <Result>(requests: WorkerRequest[]) => {
      void this.start();
      const results = await Promise.all(requests.map((request) => this.enqueue(priority, request)));
      return results.flat() as Result[];
    };
    return {
      embed: (role, all) =>
        run(slice(all.map(clip), String).map((texts) => ({ model: 'embedder', role, texts }))),
      tag: (all) => run(slice(all, ({ message }) => message).map((turns) => ({ model: 'judge', turns }))),
      relate: (all) => run(slice(all, String).map((pairs) => ({ model: 'judge', pairs }))),
    };
  }

  private enqueue(priority: Priority, request: WorkerRequest): Promise<unknown[]> {
    if (this.status === 'missing') return Promise.reject(new Error('This build has no models.'));
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.queues[priority].push({ request, resolve, reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    const assign = (priority: Priority, suits: (worker: ModelWorker, job: InferenceTask) => boolean) => {
      const queue = this.queues[priority];
      for (const worker of this.workers.filter((each) => !this.running.has(each))) {
        const index = queue.findIndex((job) => suits(worker, job));
        if (index >= 0) void this.run(worker, queue.splice(index, 1)[0] as InferenceTask, priority);
      }
    };
    const isOwnModel = (worker: ModelWorker, job: InferenceTask) => worker.ownModel === job.request.model;
    assign('urgent', isOwnModel);
    if (this.quietTimer) return;
    assign('background', isOwnModel);
    const isTyping = Date.now() - this.urgentAt < TYPING_OVER_MS;
    const mayHelp = (worker: ModelWorker) => worker.ownModel === 'judge' || !isTyping;
    if (this.recentSlices >= BULK_SLICES) assign('background', mayHelp);
  }

  private async run(worker: ModelWorker, job: InferenceTask, priority: Priority): Promise<void> {
    this.running.set(worker, job);
    const reply = await worker.ask(job.request);
    if (!reply || this.running.get(worker) !== job) return;
    if (reply.kind === 'error') return this.fail(`The models failed. ${reply.message}`);
    this.running.delete(worker);
    job.resolve(reply.results);
    if (priority === 'urgent') this.keepQuiet();
    else this.countSlice();
    this.dispatch();
  }

  private keepQuiet(): void {
    this.urgentAt = Date.now();
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => {
      this.quietTimer = undefined;
      this.dispatch();
    }, QUIET_AFTER_URGENT_MS);
  }

  private countSlice(): void {
    this.recentSlices++;
    clearTimeout(this.bulkTimer);
    this.bulkTimer = setTimeout(() => this.unloadBorrowedModels(), BULK_OVER_MS);
  }

  /** A worker's heap never shrinks, so the memory of a borrowed model comes back only with a new worker. */
  private unloadBorrowedModels(): void {
    this.recentSlices = 0;
    const crowded = this.workers.filter((worker) => worker.hasBorrowedModel && !this.running.has(worker));
    for (const worker of crowded) worker.close();
    if (crowded.some(({ ownModel }) => ownModel === 'embedder')) void this.warmUp('embedder');
  }

  private fail(message: string): void {
    console.warn(message);
    this.fault = new Error(message);
    const jobs = [
      ...this.running.values(),
      ...this.queues.urgent.splice(0),
      ...this.queues.background.splice(0),
    ];
    this.running.clear();
    for (const worker of this.workers) worker.close();
    for (const job of jobs) job.reject(this.fault);
    this.setStatus('failed');
  }

  private setStatus(status: ModelStatus): void {
    this.status = status;
    this.onStatus();
  }
}
