import type { Store } from '../core/store';

const POLL_MS = 20_000;
/** Changes that come together go together. */
const GATHER_MS = 2000;

/** Runs a round at the start, soon after each change to the store, and at intervals between. `round` must not reject. */
export class Schedule {
  isStopped = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasChanged = false;
  private isRunning = false;

  constructor(
    private readonly store: Store,
    private readonly round: () => Promise<unknown>,
    private readonly pace = { firstInMs: 0, pollMs: POLL_MS },
  ) {
    store.watchers.add(this.onChange);
    this.runIn(pace.firstInMs);
  }

  stop(): void {
    this.isStopped = true;
    this.store.watchers.delete(this.onChange);
    clearTimeout(this.timer);
  }

  private readonly onChange = (ids: string[]): void => {
    if (ids.length === 0 || this.hasChanged) return;
    this.hasChanged = true;
    if (!this.isRunning) this.runIn(GATHER_MS);
  };

  private runIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      this.hasChanged = false;
      this.isRunning = true;
      await this.round();
      this.isRunning = false;
      if (!this.isStopped) this.runIn(this.hasChanged ? GATHER_MS : this.pace.pollMs);
    }, ms);
  }
}
