import { type Fault, FileError } from '../../transfer/faults';
import type { ItemBatch } from '../../transfer/items';
import { readFile } from '../../transfer/read/file';

export interface Picked {
  file: File;
  /** Whose words to read, where the export has several people's. */
  personId?: string;
  /** Past chats are kept, so Claude's side is read too. */
  withReplies?: boolean;
}

export type ReaderAnswer = { batch: ItemBatch } | { fault: Fault };

let batches: AsyncGenerator<ItemBatch> | undefined;

/** Each message names the file and asks for its next batch. */
self.onmessage = async ({ data: { file, personId, withReplies } }: MessageEvent<Picked>) => {
  batches ??= readFile(file, personId, withReplies);
  try {
    self.postMessage({ batch: (await batches.next()).value } satisfies ReaderAnswer);
  } catch (error) {
    self.postMessage({
      fault: error instanceof FileError ? error.fault : { cause: 'unreadable' },
    } satisfies ReaderAnswer);
  }
};
