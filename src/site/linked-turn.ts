import { sleep } from '../util/sleep';
import { scrollerOf } from './history';
import { mountedRows, turnAt } from './transcript';

const TURN_LINK = /^#turn-(\d+)$/;
const STEP_MS = 100;
const MAX_STEPS = 200;
/** Less than any turn takes, so that a jump never passes its goal. */
const TURN_HEIGHT = 120;

const distanceFromView = (element: Element) =>
  Math.abs(element.getBoundingClientRect().top - innerHeight / 2);

/** Scrolls to the message that a link such as `#turn-12` names, unless the user takes over first. */
export async function showLinkedTurn(): Promise<void> {
  const { hash, pathname } = location;
  const goal = Number(TURN_LINK.exec(hash)?.[1]);
  if (!goal) return;
  const done = new AbortController();
  for (const type of ['wheel', 'keydown', 'pointerdown']) {
    addEventListener(type, () => done.abort(), { capture: true, passive: true, signal: done.signal });
  }

  for (let step = 0; step < MAX_STEPS; step++) {
    await sleep(STEP_MS);
    if (done.signal.aborted || location.pathname !== pathname) break;
    const rows = mountedRows().map(({ element }) => element);
    const found = rows.find((row) => turnAt(row) === goal);
    found?.scrollIntoView({ block: 'center', behavior: 'instant' });
    if (found) break;
    const [nearest] = rows.sort((a, b) => distanceFromView(a) - distanceFromView(b));
    if (nearest)
      scrollerOf(nearest)?.scrollBy({ top: (goal - turnAt(nearest)) * TURN_HEIGHT, behavior: 'instant' });
  }
  done.abort();
}
