import type { ModelName } from './catalog';
import { Lane } from './lane';
import type { WorkerRequest } from './messages';
import type { ModelStatus, Models } from './models';
import { clip, slice } from './slices';

/** One recall makes several calls, and background work must not slip in between them. */
const QUIET_AFTER_URGENT_MS = 40;
/** After this many background slices, an idle lane loads the other's model and shares the work... */
const BULK_SLICES = 24;
/** ...until there has been none for this long. */
const BULK_OVER_MS = 10_000;
/** A long turn would hold up a draft, so the embedder's lane takes none until typing has stopped for this long. */
const TYPING_OVER_MS = 5000;
/** The runtime compiles its code at the first run, which should not be a draft's. */
const WARM_UPS: Record<ModelName, WorkerRequest> = {
  embedder: { model: 'embedder', role: 'draft', texts: ['Hello'] },
  judge: { model: 'judge', pairs: [['Hello', 'Hello']] },
};

type Priority = 'urgent' | 'background';
type Timer = ReturnType<typeof setTimeout> | undefined;

interface Job {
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

  private readonly lanes = [new Lane('embedder'), new Lane('judge')];
  private readonly queues: Record<Priority, Job[]> = { urgent: [], background: [] };
  private readonly running = new Map<Lane, Job>();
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
    const assign = (priority: Priority, suits: (lane: Lane, job: Job) => boolean) => {
      const queue = this.queues[priority];
      for (const lane of this.lanes.filter((each) => !this.running.has(each))) {
        const index = queue.findIndex((job) => suits(lane, job));
        if (index >= 0) void this.run(lane, queue.splice(index, 1)[0] as Job, priority);
      }
    };
    const isAtHome = (lane: Lane, job: Job) => lane.home === job.request.model;
    assign('urgent', isAtHome);
    if (this.quietTimer) return;
    assign('background', isAtHome);
    const isTyping = Date.now() - this.urgentAt < TYPING_OVER_MS;
    const mayHelp = (lane: Lane) => lane.home === 'judge' || !isTyping;
    if (this.recentSlices >= BULK_SLICES) assign('background', mayHelp);
  }

  private async run(lane: Lane, job: Job, priority: Priority): Promise<void> {
    this.running.set(lane, job);
    const reply = await lane.ask(job.request);
    if (!reply || this.running.get(lane) !== job) return;
    if (reply.kind === 'error') return this.fail(`The models failed. ${reply.message}`);
    this.running.delete(lane);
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
    this.bulkTimer = setTimeout(() => this.evictGuests(), BULK_OVER_MS);
  }

  /** A worker's heap never shrinks, so the memory of a borrowed model comes back only with a new worker. */
  private evictGuests(): void {
    this.recentSlices = 0;
    const crowded = this.lanes.filter((lane) => lane.hasGuest && !this.running.has(lane));
    for (const lane of crowded) lane.close();
    if (crowded.some(({ home }) => home === 'embedder')) void this.warmUp('embedder');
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
    for (const lane of this.lanes) lane.close();
    for (const job of jobs) job.reject(this.fault);
    this.setStatus('failed');
  }

  private setStatus(status: ModelStatus): void {
    this.status = status;
    this.onStatus();
  }
}
