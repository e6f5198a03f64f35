// npm run bench -- [--json] [--quick] [--only KEY,KEY]. The method is in docs/measurements.md.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { StandIn } from '../stand-in/server';
import type { Measure, Reading } from './measure';
import { coldStart } from './measures/cold-start';
import { embedRate } from './measures/import';
import { keystroke } from './measures/keystroke';
import { extensionProcess, memory } from './measures/memory';
import { popupOpen } from './measures/popup';
import { recallAt } from './measures/recall';
import { receipt } from './measures/receipt';
import { sendPasted, sendTyped } from './measures/send';
import { Side } from './side';

/**
 * Sends come after the rest of their store's measures, since they add to it. A store is made when a key first signs
 * in to it, so the keys of the largest come last.
 */
const MEASURES: Record<string, Measure> = {
  recall100: recallAt(100),
  recall10k: recallAt(10_000),
  coldStart,
  memory,
  sendTyped,
  sendPasted,
  keystroke,
  receipt,
  embedRate,
  recall100k: recallAt(100_000),
  popupOpen,
};
/** The usual design does nothing like these. */
const WITHOUT_BASELINE = ['receipt'];
const QUICK_SHARE = 0.25;
/** The engine closes itself three minutes after its last tab. */
const RELEASE_MS = 200_000;

const { values: options } = parseArgs({
  options: { json: { type: 'boolean' }, quick: { type: 'boolean' }, only: { type: 'string' } },
});
const keys = options.only?.split(',') ?? Object.keys(MEASURES);
const unknown = keys.filter((key) => !Object.hasOwn(MEASURES, key));
if (unknown.length > 0) {
  console.error(`No measure "${unknown.join('", "')}". There are: ${Object.keys(MEASURES).join(', ')}.`);
  process.exit(1);
}

const repeats = (count: number) => (options.quick ? Math.ceil(count * QUICK_SHARE) : count);
const round = (value: number) => Number(value.toFixed(1));

/** A measure that fails gives null in the JSON and fails the run, but the others are still taken. */
async function take(key: string, side: Side): Promise<Reading> {
  const reading = await MEASURES[key](side, repeats, usual).catch((error): Reading => {
    console.error(error);
    process.exitCode = 1;
    return { value: Number.NaN };
  });
  const notes = Object.entries(reading.notes ?? {}).map(([name, value]) => `; ${name} ${round(value)}`);
  const label = side.isOurs ? 'ours' : 'baseline';
  console.log(`${key.padEnd(11)} ${label.padEnd(9)} ${round(reading.value)}${notes.join('')}`);
  return reading;
}

const site = await StandIn.start();
const ours = await Side.launch(site, true);
const usual = await Side.launch(site, false);
try {
  const results: Record<string, { ours: number; baseline?: number; baselineInMemory?: number }> = {};
  for (const key of keys) {
    const { value, baseline } = await take(key, ours);
    results[key] = { ours: round(value), baseline: baseline && round(baseline) };
  }

  // Our engine is left to close itself while the baselines run.
  await ours.signIn(100);
  const lastChat = await ours.openForSending();
  await lastChat.page.close();
  const released = keys.includes('memory') && !options.quick && sleep(RELEASE_MS, true, { ref: false });
  for (const key of keys) {
    if (results[key].baseline !== undefined || WITHOUT_BASELINE.includes(key)) continue;
    const { value, inMemory } = await take(key, usual);
    Object.assign(
      results[key],
      { baseline: round(value) },
      inMemory && { baselineInMemory: round(inMemory) },
    );
  }
  if (await released) {
    const { megabytes } = await extensionProcess(ours);
    const state = (await ours.isEngineRunning()) ? 'is STILL RUNNING' : 'has closed';
    console.log(`With claude.ai closed, the engine ${state}; the extension holds ${round(megabytes)} MB.`);
  }

  if (options.json) console.log(JSON.stringify(results));
  else console.table(results);
} finally {
  await Promise.all([ours.close(), usual.close()]);
  await site.close();
}
