import { FileError } from '../../transfer/faults';
import type { ItemBatch } from '../../transfer/items';
import type { ReaderAnswer } from './reader-worker';

/**
 * Reads a file in a worker, one batch ahead. The extension's pages share a thread with the engine, so parsing
 * here would hold up a draft's recall.
 */
export async function* readInWorker(file: File): AsyncGenerator<ItemBatch> {
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const ask = () =>
    new Promise<ReaderAnswer>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => resolve({ fault: { cause: 'unreadable' } });
      worker.postMessage(file);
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
