import { browser } from 'wxt/browser';

/** Far enough below Firefox's 30 seconds that a busy machine can't make it late. */
const HEARTBEAT_MS = 4000;

let heartbeat: ReturnType<typeof setInterval> | undefined;

/**
 * Firefox suspends an event page that has had no event for 30 seconds, whatever ports, timers, workers or requests
 * it has open. A call to an extension API that the browser's main process answers starts that count again.
 */
export function stayAwake(isNeeded: boolean): void {
  if (isNeeded) {
    heartbeat ??= setInterval(() => browser.runtime.getPlatformInfo(), HEARTBEAT_MS);
  } else {
    clearInterval(heartbeat);
    heartbeat = undefined;
  }
}
