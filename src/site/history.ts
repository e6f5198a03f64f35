import { sleep } from '../util/sleep';
import { mountedRows, mountedUserTurns } from './transcript';

/** Long enough for the site to mount the rows that a scroll uncovers. */
const MOUNT_WAIT_MS = 80;
/** Long enough for it to fetch an older page. */
const OLDER_PAGE_WAIT_MS = 600;
const MAX_STEPS = 1000;
const STEP_OF_VIEW = 0.8;

/**
 * Every message of the user in the shown chat, without our blocks. Where rows are virtualised it scrolls
 * through the chat and back. It stops with what it has if the user leaves the chat.
 */
export async function readUserTurns(): Promise<{ turn: number; text: string }[]> {
  const first = mountedRows()[0]?.element;
  const scroller = first?.closest('[data-index], [role="feed"]') && scrollerOf(first);
  if (!scroller) return mountedUserTurns();

  const path = location.pathname;
  const fromBottom = scroller.scrollHeight - scroller.scrollTop;
  const scrollTo = (top: number) => scroller.scrollTo({ top, behavior: 'instant' });

  // Numbers shift as older pages load, so reach the top before reading any.
  for (let step = 0; step < MAX_STEPS && location.pathname === path; step++) {
    const height = scroller.scrollHeight;
    scrollTo(0);
    await sleep(OLDER_PAGE_WAIT_MS);
    if (scroller.scrollHeight === height) break;
  }
  const texts = new Map<number, string>();
  for (let step = 0; step < MAX_STEPS && location.pathname === path; step++) {
    for (const { turn, text } of mountedUserTurns()) texts.set(turn, text);
    const top = scroller.scrollTop;
    scrollTo(top + scroller.clientHeight * STEP_OF_VIEW);
    if (scroller.scrollTop <= top) break;
    await sleep(MOUNT_WAIT_MS);
  }
  if (location.pathname === path) scrollTo(scroller.scrollHeight - fromBottom);
  return [...texts].map(([turn, text]) => ({ turn, text })).sort((a, b) => a.turn - b.turn);
}

export function scrollerOf(element: Element): Element | undefined {
  for (let parent = element.parentElement; parent; parent = parent.parentElement) {
    const scrolls =
      parent === document.scrollingElement || /auto|scroll/.test(getComputedStyle(parent).overflowY);
    if (scrolls && parent.scrollHeight > parent.clientHeight) return parent;
  }
  return undefined;
}
