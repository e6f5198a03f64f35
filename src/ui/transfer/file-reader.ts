import { FileError } from '../../transfer/faults';
import type { ItemBatch } from '../../transfer/items';
import type { Person } from '../../transfer/read/people';
import type { Picked, ReaderAnswer } from './reader-worker';

/**
 * Reads a file in a worker, one batch ahead. The extension's pages share a thread with the engine, so parsing
 * here would hold up a draft's recall.
 */
export async function* readInWorker(picked: Picked): AsyncGenerator<ItemBatch> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const ask = () =>
    new Promise<ReaderAnswer>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve({ fault: { cause: 'unreadable' } });
      worker.postMessage(picked);
    });
  try {
    for (let next: Promise<ReaderAnswer> | undefined = ask(); next; ) {
      const answer: ReaderAnswer = await next;
      if ('fault' in answer) throw new FileError(answer.fault);
      next = answer.batch.last ? undefined : ask();
      yield answer.batch;
    }
  } finally {
    worker.terminate();
  }
}

export function findPeopleInWorker(files: File[], signal: AbortSignal): Promise<Person[]> {
  const worker = new Worker(new URL('./people-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Person[]>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new FileError({ cause: 'unreadable' }));
    signal.addEventListener('abort', () => resolve([]));
    worker.postMessage(files);
  }).finally(() => worker.terminate());
}
