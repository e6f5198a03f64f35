import { type Measure, median } from '../measure';
import { accountOf, type Side } from '../side';

/** An empty store has no rows, and says so in their place. */
const NOTE_FIRST_ROWS = `window.firstRows = new Promise((resolve) => {
  new MutationObserver(() => document.querySelector('.results li, .results .empty') && resolve(performance.now()))
    .observe(document, { childList: true, subtree: true });
});`;

async function open(side: Side): Promise<number> {
  const page = await side.extension.context.newPage();
  await page.addInitScript(NOTE_FIRST_ROWS);
  await page.goto(`${side.extension.origin}/popup.html`);
  const time = await page.evaluate<number>('firstRows');
  await page.close();
  return time;
}

async function openings(side: Side, size: number, count: number) {
  await side.signIn(size);
  await side.warmUp(await side.openChat());
  const [lastActive] = (await side.extension.api.overview()).accounts;
  if (lastActive.id !== accountOf(size)) throw new Error('The popup would show another account.');
  const warm: number[] = [];
  const cold: number[] = [];
  while (warm.length < count) warm.push(await open(side));
  while (cold.length < count) {
    await side.stopEngine();
    cold.push(await open(side));
  }
  return { warm: median(warm), cold: median(cold) };
}

/** Beside an open chat, as it is mostly used. */
export const popupOpen: Measure = async (side, repeats) => {
  const empty = await openings(side, 0, repeats(9));
  const full = await openings(side, 100_000, repeats(9));
  return {
    value: full.warm,
    baseline: empty.warm,
    notes: { 'with the engine stopped': full.cold, 'the same for an empty store': empty.cold },
  };
};
