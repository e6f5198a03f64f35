import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ModelHost } from '../../../src/models/host';
import type { WorkerReply, WorkerRequest } from '../../../src/models/messages';

const SLICE_MS = 50;
/** Each is a slice of its own. */
const longTexts = (count: number) =>
  Array.from({ length: count }, (_, index) => `${index} `.padEnd(600, 'x'));
const longTurns = (count: number) => longTexts(count).map((message) => ({ state: '', reply: '', message }));
const echo = ({ texts = [] }: WorkerRequest): WorkerReply => ({
  kind: 'done',
  results: texts.map((text) => Float32Array.of(Number.parseInt(text, 10))),
});

let workers: FakeWorker[];
let behave: (request: WorkerRequest) => WorkerReply | 'crash' | 'silence';
let statuses: string[];
let host: ModelHost;

class FakeWorker {
  requests: WorkerRequest[] = [];
  alive = true;
  onmessage = (_: { data: WorkerReply }) => {};
  onerror = (_: { message: string }) => {};

  constructor() {
    workers.push(this);
  }

  postMessage(request: WorkerRequest) {
    this.requests.push(request);
    setTimeout(() => {
      const outcome = this.alive ? behave(request) : 'silence';
      if (outcome === 'crash') this.onerror({ message: 'out of memory' });
      else if (outcome !== 'silence') this.onmessage({ data: outcome });
    }, SLICE_MS);
  }

  terminate() {
    this.alive = false;
  }
}

async function settled<T>(promise: Promise<T>): Promise<T> {
  await Promise.allSettled([promise, vi.runAllTimersAsync()]);
  return promise;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  workers = [];
  statuses = [];
  behave = echo;
  host = new ModelHost(() => statuses.push(host.status));
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('an urgent call waits for one background slice at most', async () => {
  await settled(host.start());
  const finished: string[] = [];
  void host.background.embed('memory', longTexts(10)).then(() => finished.push('background'));
  void host.urgent.embed('draft', ['1']).then(() => finished.push('urgent'));
  await vi.advanceTimersByTimeAsync(2 * SLICE_MS);
  expect(finished).toEqual(['urgent']);
  await vi.runAllTimersAsync();
  expect(finished).toEqual(['urgent', 'background']);
});

test('a draft does not wait for a turn that is being read', async () => {
  await settled(host.start());
  void host.background.tag(longTurns(3));
  const start = Date.now();
  const answered = host.urgent.embed('draft', ['1']).then(() => Date.now());
  expect((await settled(answered)) - start).toBe(SLICE_MS);
});

test("in a long job, the embedder's worker reads turns only once typing has stopped", async () => {
  await settled(host.urgent.embed('draft', ['1']));
  void host.background.tag(longTurns(200));
  const helped = () => workers[0].requests.some(({ model }) => model === 'judge');
  await vi.advanceTimersByTimeAsync(4000);
  expect(helped()).toBe(false);
  await vi.advanceTimersByTimeAsync(2000);
  expect(helped()).toBe(true);
});

test('a long job is shared by both workers, in order, and the borrowed memory is given back', async () => {
  const vectors = await settled(host.background.embed('memory', longTexts(100)));
  expect(vectors.map(([index]) => index)).toEqual([...Array(100).keys()]);
  expect(workers[1].requests.filter(({ model }) => model === 'embedder').length).toBeGreaterThan(30);
  expect(workers.map(({ alive }) => alive)).toEqual([true, false]);
  expect(new Set(statuses)).toEqual(new Set(['ready']));
  expect(vi.getTimerCount()).toBe(0);
});

test('a huge text is cut before it is posted', async () => {
  await settled(host.urgent.embed('draft', ['p'.repeat(1e6)]));
  expect(JSON.stringify(workers[0].requests).length).toBeLessThan(3000);
});

test.each(['crash', 'silence'] as const)('after a %s, a new worker does the work', async (fault) => {
  await settled(host.start());
  behave = () => {
    behave = echo;
    return fault;
  };
  expect(await settled(host.urgent.embed('draft', ['7']))).toEqual([Float32Array.of(7)]);
  expect(workers.map(({ alive }) => alive)).toEqual([false, true]);
  expect(new Set(statuses)).toEqual(new Set(['ready']));
});

test.each(['crash', 'silence', { kind: 'error', message: 'damaged' }] as const)(
  'the models fail when workers only ever give %j, and no call hangs',
  async (outcome) => {
    behave = () => outcome;
    await expect(settled(host.background.embed('draft', longTexts(3)))).rejects.toThrow(/models/);
    await host.start();
    await expect(host.urgent.embed('draft', ['1'])).rejects.toThrow(/models/);
    expect(statuses).toEqual(['failed']);
    expect(workers.filter(({ alive }) => alive)).toEqual([]);
  },
);

test('a build with no models says so from the first, and starts no worker', async () => {
  vi.stubEnv('KEYWORDS_ONLY', 'true');
  host = new ModelHost(() => {});
  await host.start();
  await expect(host.urgent.embed('draft', ['1'])).rejects.toThrow('no models');
  expect([host.status, workers]).toEqual(['missing', []]);
});
