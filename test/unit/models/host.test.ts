import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ModelHost } from '../../../src/models/host';
import type { WorkerReply, WorkerRequest } from '../../../src/models/messages';
import { SPACES } from '../../../src/models/models';

const SLICE_MS = 50;
/** Each is a slice of its own. */
const longTexts = (count: number) =>
  Array.from({ length: count }, (_, index) => `${index} `.padEnd(600, 'x'));
const echo = ({ texts }: WorkerRequest): WorkerReply => ({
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
  void host.background.embed('multilingual', longTexts(10)).then(() => finished.push('background'));
  void host.urgent.embed('multilingual', ['1']).then(() => finished.push('urgent'));
  await vi.advanceTimersByTimeAsync(2 * SLICE_MS);
  expect(finished).toEqual(['urgent']);
  await vi.runAllTimersAsync();
  expect(finished).toEqual(['urgent', 'background']);
});

test('a newer draft overtakes the reranking of an older one', async () => {
  await settled(host.start());
  void host.urgent.rerank('older', longTexts(3));
  await settled(host.urgent.embed('english', ['1']));
  const order = workers[1].requests.slice(1).map(({ model }) => model);
  expect(order).toEqual(['reranker', 'english', 'reranker', 'reranker']);
});

test('a long job is shared by both workers, in order, and the borrowed memory is given back', async () => {
  const vectors = await settled(host.background.embed('multilingual', longTexts(100)));
  expect(vectors.map(([index]) => index)).toEqual([...Array(100).keys()]);
  expect(workers[1].requests.filter(({ model }) => model === 'multilingual').length).toBeGreaterThan(30);
  expect(workers.map(({ alive }) => alive)).toEqual([true, false, true]);
  expect(new Set(statuses)).toEqual(new Set(['ready']));
  expect(vi.getTimerCount()).toBe(0);
});

test('drafts are served by the first model while the second loads, and each arrival is announced', async () => {
  const loading = () => SPACES.filter((space) => host.urgent.isLoading(space));
  void host.start();
  await vi.advanceTimersByTimeAsync(SLICE_MS);
  expect([statuses, loading()]).toEqual([['ready'], ['english']]);
  await vi.advanceTimersByTimeAsync(SLICE_MS);
  expect([statuses, loading()]).toEqual([['ready', 'ready'], []]);
});

test('in a long job, the multilingual vectors are made first', async () => {
  const finishedAt = (space) => host.background.embed(space, longTexts(100)).then(() => Date.now());
  const start = Date.now();
  const [first, second] = await settled(Promise.all(SPACES.map(finishedAt)));
  expect(first - start).toBeLessThan(0.7 * (second - start));
});

test('a huge text is cut before it is posted', async () => {
  await settled(host.urgent.rerank('q'.repeat(1e6), ['p'.repeat(1e6)]));
  expect(JSON.stringify(workers[1].requests).length).toBeLessThan(3000);
});

test.each(['crash', 'silence'] as const)('after a %s, a new worker does the work', async (fault) => {
  await settled(host.start());
  behave = () => {
    behave = echo;
    return fault;
  };
  expect(await settled(host.urgent.embed('english', ['7']))).toEqual([Float32Array.of(7)]);
  expect(workers.map(({ alive }) => alive)).toEqual([true, false, true]);
  expect(new Set(statuses)).toEqual(new Set(['ready']));
});

test.each(['crash', 'silence', { kind: 'error', message: 'damaged' }] as const)(
  'the models fail when workers only ever give %j, and no call hangs',
  async (outcome) => {
    behave = () => outcome;
    await expect(settled(host.background.embed('english', longTexts(3)))).rejects.toThrow(/models/);
    await host.start();
    await expect(host.urgent.embed('english', ['1'])).rejects.toThrow(/models/);
    expect(statuses).toEqual(['failed']);
    expect(workers.filter(({ alive }) => alive)).toEqual([]);
  },
);

test('a build with no models says so from the first, and starts no worker', async () => {
  vi.stubEnv('KEYWORDS_ONLY', 'true');
  host = new ModelHost(() => {});
  await host.start();
  await expect(host.urgent.embed('english', ['1'])).rejects.toThrow('no models');
  expect([host.status, workers]).toEqual(['missing', []]);
});
