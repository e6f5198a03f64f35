const POLL_MS = 8;

/** Waits that all end at once, within a microtask, when a send is hurried. */
export class Waiter {
  private resume: (() => void) | undefined;

  constructor(private readonly isHurried: () => boolean) {}

  /** Makes the current wait look at its condition now. */
  wake(): void {
    this.resume?.();
  }

  /** Resolves with whether `isDone` came true in time. */
  async until(isDone: () => boolean, limitMs: number): Promise<boolean> {
    const deadline = performance.now() + limitMs;
    while (!isDone()) {
      const left = deadline - performance.now();
      if (left <= 0 || this.isHurried()) return false;
      await new Promise<void>((resolve) => {
        this.resume = resolve;
        setTimeout(resolve, Math.min(POLL_MS, left));
      });
    }
    return true;
  }

  /** Lets the page run the tasks that it has queued, such as React's renders, however busy the machine is. */
  async letPageRun(): Promise<void> {
    if (this.isHurried()) return;
    const { port1, port2 } = new MessageChannel();
    await new Promise<void>((resolve) => {
      this.resume = () => this.isHurried() && resolve();
      port1.onmessage = () => resolve();
      port2.postMessage(null);
    });
    port1.close();
  }
}
