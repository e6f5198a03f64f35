import { findComposer } from './composer';
import { isStreamedText, ROW_ATTRIBUTES } from './transcript';

/** A streaming reply changes the page many times a second; one look in this time is enough. */
const LOOK_INTERVAL_MS = 100;
const WATCHED_ATTRIBUTES = [...ROW_ATTRIBUTES, 'data-conv-id', 'data-turn-key', 'data-testid'];

const listeners = new Set<() => void>();
let observer: MutationObserver | undefined;
let dueLook: ReturnType<typeof setTimeout> | undefined;
let lastAddress: string | undefined;
let lastLookAt = -LOOK_INTERVAL_MS;

function look(): void {
  clearTimeout(dueLook);
  dueLook = undefined;
  lastAddress = location.href;
  lastLookAt = performance.now();
  for (const listener of listeners) listener();
}

function lookSoon(): void {
  // An address that came and went between two looks would leave a new chat's first turn with no chat.
  if (location.href !== lastAddress) look();
  else dueLook ??= setTimeout(look, lastLookAt + LOOK_INTERVAL_MS - performance.now());
}

/** Calls back soon after nodes come or go, and never while the page is still. Returns a way to stop. */
export function watchPage(listener: () => void): () => void {
  listeners.add(listener);
  if (!observer) {
    lastAddress = location.href;
    observer = new MutationObserver(lookSoon);
    observer.observe(document, { childList: true, subtree: true, attributeFilter: WATCHED_ATTRIBUTES });
    addEventListener('popstate', lookSoon);
    // Where the browser has it, this also tells of an address that changes with no node.
    globalThis.navigation?.addEventListener('currententrychange', lookSoon);
  }
  return () => listeners.delete(listener);
}

export function watchRows(listener: () => void): () => void {
  const rowObserver = new MutationObserver((records) => {
    const changes = records.filter((record) => !isStreamedText(record));
    const composer = changes.length > 0 ? findComposer() : undefined;
    if (changes.some(({ target }) => !composer?.contains(target))) listener();
  });
  rowObserver.observe(document.body ?? document, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ROW_ATTRIBUTES,
  });
  return () => rowObserver.disconnect();
}
