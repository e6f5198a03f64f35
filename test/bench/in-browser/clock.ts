// Runs in the page's own world, with or without an extension, and notes when things happen.
import type { Lookup } from './lookups';

const POLL_MS = 50;
const PATIENCE_MS = 90_000;
const RECEIPT_PATIENCE_MS = 15_000;
const times = { enter: 0, input: 0, request: 0, receipt: 0 };

addEventListener('input', ({ timeStamp }) => Object.assign(times, { input: timeStamp }), true);
addEventListener(
  'keydown',
  ({ key, isTrusted, timeStamp }) => {
    if (key === 'Enter' && isTrusted) times.enter = timeStamp;
  },
  true,
);
addEventListener('bench-receipt', () => Object.assign(times, { receipt: performance.now() }));

const send = fetch;
globalThis.fetch = (...request: Parameters<typeof fetch>) => {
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

/** Waits for a receipt, and gives the time to it from the last Enter. Undefined if none comes. */
async function receiptDelay(): Promise<number | undefined> {
  while (times.receipt <= times.enter) {
    if (performance.now() - times.enter > RECEIPT_PATIENCE_MS) return undefined;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return times.receipt - times.enter;
}

Object.assign(globalThis, { bench: { times, lookupsOf, receiptDelay } });
