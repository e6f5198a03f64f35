import { frameOf, isBusy } from './composer';
import { isSendUsable } from './send-button';

const LONGEST_LAG_MS = 400;
const MARGIN = 1.25;

let shortestLag: number | undefined;
let probing: MutationObserver | undefined;

/**
 * What the site sends is its own copy of the draft, which follows the editor. Send becomes usable from that
 * same copy, so the first input in an empty box shows by how much. Call just before such input.
 */
export function probeStateLag(composer: HTMLElement): void {
  if (probing || shortestLag === 0 || isBusy() || isSendUsable(composer)) return;
  let filledAt: number | undefined;
  let isSameTask = true;
  const observer = new MutationObserver(() => {
    if (filledAt === undefined && composer.textContent) {
      filledAt = performance.now();
      setTimeout(() => {
        isSameTask = false;
      });
    }
    if (filledAt === undefined || !isSendUsable(composer)) return;
    // A busy machine only ever adds to it.
    shortestLag = Math.min(isSameTask ? 0 : performance.now() - filledAt, shortestLag ?? LONGEST_LAG_MS);
    stop();
  });
  const stop = () => {
    observer.disconnect();
    if (probing === observer) probing = undefined;
  };
  probing = observer;
  observer.observe(frameOf(composer), {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  setTimeout(stop, LONGEST_LAG_MS);
}

export const isProbingStateLag = (): boolean => probing !== undefined;

/** How long the site takes to see a change to the composer; 0 if no more than microtasks, or unknown. */
export const stateLagMs = (): number => (shortestLag ?? 0) * MARGIN;

/** Seen to follow the editor within the same task. */
export const isStatePrompt = (): boolean => shortestLag === 0;
