import type { ModelName } from './catalog';
import { WORKER_FILE, type WorkerReply, type WorkerRequest } from './messages';

/** A worker that was killed gives no sign. The slowest honest request, a load, takes a few seconds. */
const SILENCE_LIMIT_MS = 30_000;
/** Each try of a request gets a new worker. */
const TRIES = 3;

/** One worker, started on demand and replaced when it breaks. Ask one thing at a time; it is always answered. */
export class ModelWorker {
  /** Whether it has also loaded the other worker's model. */
  hasBorrowedModel = false;
  private worker: Worker | undefined;
  private settle: ((reply: WorkerReply | undefined) => void) | undefined;

  constructor(readonly ownModel: ModelName) {}

  /** Undefined if the worker is closed first. */
  async ask(request: WorkerRequest): Promise<WorkerReply | undefined> {
    for (let tries = 1; ; tries++) {
      const reply = await this.askOnce(request);
      if (reply?.kind !== 'error' || tries === TRIES) return reply;
    }
  }

  close(): void {
    this.discard(undefined);
  }

  private async askOnce(request: WorkerRequest): Promise<WorkerReply | undefined> {
    this.worker ??= this.spawn();
    this.hasBorrowedModel ||= request.model !== this.ownModel;
    this.worker.postMessage(request);
    const watchdog = setTimeout(
      () => this.discard({ kind: 'error', message: 'The worker stopped answering.' }),
      SILENCE_LIMIT_MS,
    );
    const reply = await new Promise<WorkerReply | undefined>((resolve) => {
      this.settle = resolve;
    });
    clearTimeout(watchdog);
    return reply;
  }

  private spawn(): Worker {
    const worker = new Worker(`/${WORKER_FILE}`, { type: 'module' });
    // The runtime refuses all work after one error, so its worker goes with it.
    worker.onmessage = ({ data }: MessageEvent<WorkerReply>) =>
      data.kind === 'error' ? this.discard(data) : this.settle?.(data);
    worker.onerror = ({ message }) =>
      this.discard({ kind: 'error', message: message ?? 'The worker did not start.' });
    return worker;
  }

  private discard(reply: WorkerReply | undefined): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.hasBorrowedModel = false;
    this.settle?.(reply);
  }
}
