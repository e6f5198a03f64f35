import { WORKER_FILE, type WorkerReply, type WorkerRequest } from './messages';

/** A worker that was killed gives no sign. The slowest honest request, a load, takes a few seconds. */
const SILENCE_LIMIT_MS = 30_000;

/** One worker, asked one thing at a time. Every request is answered, by the worker or for it. */
export class WorkerLink {
  private readonly worker = new Worker(`/${WORKER_FILE}`, { type: 'module' });
  private settle: ((reply: WorkerReply) => void) | undefined;
  private fault: string | undefined;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.settle?.(data);
    this.worker.onerror = (event) => this.close(event.message ?? 'The worker did not start.');
  }

  async ask(request: WorkerRequest): Promise<WorkerReply> {
    if (this.fault) return { kind: 'error', message: this.fault };
    const watchdog = setTimeout(() => this.close('The worker stopped answering.'), SILENCE_LIMIT_MS);
    const reply = await new Promise<WorkerReply>((resolve) => {
      this.settle = resolve;
      this.worker.postMessage(request);
    });
    clearTimeout(watchdog);
    return reply;
  }

  close(reason: string): void {
    this.fault = reason;
    this.worker.terminate();
    this.settle?.({ kind: 'error', message: reason });
  }
}
