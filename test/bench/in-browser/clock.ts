// Runs in the page's own world, with or without an extension, and notes when things happen.
import type { Lookup } from './lookups';

const POLL_MS = 50;
const PATIENCE_MS = 90_000;
const times = { enter: 0, input: 0, request: 0 };

addEventListener('input', ({ timeStamp }) => Object.assign(times, { input: timeStamp }), true);
addEventListener(
  'keydown',
  ({ key, isTrusted, timeStamp }) => {
    if (key === 'Enter' && isTrusted) times.enter = timeStamp;
  },
  true,
);

const send = fetch;
globalThis.fetch = (...request) => {
  if (String(request[0]).endsWith('/completion')) times.request = performance.now();
  return send(...request);
};

function readLookups(): Lookup[] {
  let lookups: Lookup[] = [];
  const take = (event: Event) => {
    lookups = JSON.parse((event as CustomEvent).detail);
  };
  addEventListener('bench-lookups', take, { once: true });
  dispatchEvent(new Event('bench-read'));
  return lookups;
}

/** Waits until `text` has been looked up by meaning, and gives every lookup of it. */
async function lookupsOf(text: string): Promise<(Lookup & { inputAt: number })[]> {
  const lookups: Lookup[] = [];
  const deadline = performance.now() + PATIENCE_MS;
  while (!lookups.some(({ depth }) => depth !== 'keywords')) {
    if (performance.now() > deadline)
      throw new Error(`"${text}" got ${lookups.length} answers, and none by meaning.`);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    lookups.push(...readLookups().filter((lookup) => lookup.text === text));
  }
  return lookups.map((lookup) => ({ ...lookup, inputAt: times.input }));
}

Object.assign(globalThis, { bench: { times, lookupsOf, readLookups } });
