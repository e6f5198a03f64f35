import { useLayoutEffect, useState } from 'preact/hooks';
import { sleep } from '../util/sleep';
import { onEngineEvent } from './engine';
import { retryIfUnreachable } from './retry';
import { onTabMessage } from './tab-messages';

/** An import changes the store many times a second, so refreshes are throttled, more so if they are slow. */
const LEAST_REST_MS = 60;
const MOST_REST_MS = 1000;
const REST_PER_WORK = 3;

type LiveQuery<Value> = () => Promise<Value>;

interface QueryResult<Value> {
  /** The latest answer. While a query with new inputs runs, it is still the answer to the old ones. */
  value?: Value;
  error?: unknown;
}

interface Live<Value> extends QueryResult<Value> {
  refresh(): void;
}

/** Keeps one run in flight at a time, so answers never arrive out of order. */
class Runner<Value> {
  private running = false;
  private stale = false;

  constructor(
    public query: LiveQuery<Value>,
    private readonly answer: (update: (old: QueryResult<Value>) => QueryResult<Value>) => void,
  ) {}

  readonly refresh = async (): Promise<void> => {
    this.stale = true;
    if (this.running) return;
    this.running = true;
    while (this.stale) {
      this.stale = false;
      await retryIfUnreachable(this.query).then(
        (value) => this.answer(() => ({ value })),
        (error) => this.answer(({ value }) => ({ value, error })),
      );
    }
    this.running = false;
  };
}

/** An engine that stopped has lost its listeners, so a tab restarting it, or our regaining focus, is a change too. */
function onChange(refresh: () => Promise<void>): () => void {
  let resting = false;
  let missed = false;
  async function notify(): Promise<void> {
    missed = resting;
    if (resting) return;
    resting = true;
    const start = performance.now();
    await refresh();
    const rest = Math.min(LEAST_REST_MS + (performance.now() - start) * REST_PER_WORK, MOST_REST_MS);
    await sleep(rest);
    resting = false;
    if (missed) void notify();
  }
  const stopListening = onEngineEvent(notify);
  const stopWatchingTabs = onTabMessage('start-engine', notify);
  window.addEventListener('focus', notify);
  return () => {
    stopListening();
    stopWatchingTabs();
    window.removeEventListener('focus', notify);
    missed = false;
  };
}

/** Runs `query` now, when `inputs` change (compared as JSON), and on every engine event. */
export function useLive<Value>(query: LiveQuery<Value>, inputs: readonly unknown[]): Live<Value> {
  const [answer, setAnswer] = useState<QueryResult<Value>>({});
  const [runner] = useState(() => new Runner(query, setAnswer));
  runner.query = query;

  // Layout effects, so that the first query doesn't wait for a paint.
  // biome-ignore lint/correctness/useExhaustiveDependencies: the query closes over the inputs.
  useLayoutEffect(() => void runner.refresh(), [runner, JSON.stringify(inputs)]);
  useLayoutEffect(() => onChange(runner.refresh), [runner]);

  return { ...answer, refresh: runner.refresh };
}
