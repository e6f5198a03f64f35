/** A streaming reply changes the page many times a second; one look in this time is enough. */
const LOOK_INTERVAL_MS = 100;
const WATCHED_ATTRIBUTES = ['data-is-streaming', 'data-conv-id', 'data-turn-key', 'data-testid', 'inert'];

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;
let isLookDue = false;
let lastLookAt = -LOOK_INTERVAL_MS;

function look(): void {
  isLookDue = false;
  lastLookAt = performance.now();
  for (const listener of listeners) listener();
}

function lookSoon(): void {
  if (isLookDue) return;
  isLookDue = true;
  setTimeout(look, lastLookAt + LOOK_INTERVAL_MS - performance.now());
}

/** Calls back soon after nodes come or go, and never while the page is still. Returns a way to stop. */
export function watchPage(listener: () => void): () => void {
  listeners.add(listener);
  if (!observer) {
    observer = new MutationObserver(lookSoon);
    observer.observe(document, { childList: true, subtree: true, attributeFilter: WATCHED_ATTRIBUTES });
    addEventListener('popstate', lookSoon);
  }
  return () => listeners.delete(listener);
}
