import { Lane } from './lane';
import type { WorkerRequest } from './messages';
import { type ModelStatus, type Models, SPACES, type Space } from './models';
import { clip, slice } from './slices';

/** One recall makes several calls, and background work must not slip in between them. */
const QUIET_AFTER_URGENT_MS = 40;
/** After this many background slices, an idle lane loads the other's model and shares the work... */
const BULK_SLICES = 24;
/** ...until there has been none for this long. */
const BULK_OVER_MS = 10_000;
/** The runtime compiles its code at the first run, which should not be a draft's. */
const WARM_UP = 'Hello';

type Priority = 'urgent' | 'background';
type Timer = ReturnType<typeof setTimeout> | undefined;

interface Job {
  request: WorkerRequest;
  resolve(results: unknown[]): void;
  reject(error: Error): void;
}

/**
 * The models, in two workers, so that a text's two vectors are made at once. Calls are cut into short slices,
 * and an urgent slice goes before any background one. A call always settles: it rejects once the status is
 * `missing` or `failed`.
 */
export class ModelHost {
  /** `ready` from the first embedder on. The build sets KEYWORDS_ONLY when it could not get the models. */
  status: ModelStatus = import.meta.env.KEYWORDS_ONLY ? 'missing' : 'loading';
  readonly urgent = this.modelsAt('urgent');
  readonly background = this.modelsAt('background');

  private readonly lanes = [new Lane(['multilingual']), new Lane(['english', 'reranker'])];
  private readonly queues: Record<Priority, Job[]> = { urgent: [], background: [] };
  private readonly running = new Map<Lane, Job>();
  private readonly loading = new Set<Space>(SPACES);
  private quietTimer: Timer;
  private bulkTimer: Timer;
  private recentSlices = 0;
  private started: Promise<void> | undefined;
  private fault: Error | undefined;

  /** `onStatus` also runs as each embedder arrives. */
  constructor(private readonly onStatus: () => void) {}

  /** Settles when both embedders are loaded, or missing or failed. Never rejects. */
  start(): Promise<void> {
    // Whatever rejects the load has set the status.
    this.started ??= this.load().catch(() => {});
    return this.started;
  }

  /** One after the other: side by side, the workers would both compile the runtime, and finish no sooner. */
  private async load(): Promise<void> {
    for (const model of SPACES) {
      await this.enqueue('urgent', { model, texts: [WARM_UP] });
      if (this.loading.delete(model)) this.setStatus('ready');
    }
  }

  private modelsAt(priority: Priority): Models {
    const run = async <Result>(requests: WorkerRequest[]) => {
      void this.start();
      const results = await Promise.all(requests.map((request) => this.enqueue(priority, request)));
      return results.flat() as Result[];
    };
    return {
      isLoading: (space) => this.loading.has(space),
      embed: (model, all) => run(slice(all).map((texts) => ({ model, texts }))),
      rerank(wholeQuery, passages) {
        const query = clip(wholeQuery);
        return run(slice(passages, query).map((texts) => ({ model: 'reranker', query, texts })));
      },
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
    const isAtHome = (lane: Lane, job: Job) => lane.home.includes(job.request.model);
    // Reranking refines a draft on which typing had paused, and a newer draft matters more.
    assign('urgent', (lane, job) => isAtHome(lane, job) && job.request.model !== 'reranker');
    assign('urgent', isAtHome);
    if (this.quietTimer) return;
    const isBulk = this.recentSlices >= BULK_SLICES;
    // One vector lets a memory be found by meaning, so every memory gets that before any gets a second.
    if (isBulk) assign('background', (_, job) => job.request.model === 'multilingual');
    assign('background', isAtHome);
    if (isBulk) assign('background', () => true);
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
    // A failure shows in the status.
    if (crowded.length > 0) this.load().catch(() => {});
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
