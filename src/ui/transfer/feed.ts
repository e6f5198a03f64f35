import { FileError } from '../../transfer/faults';
import { fingerprint } from '../../transfer/fingerprint';
import type { ImportFile } from '../../transfer/staging';
import { engine } from '../engine';
import { attempt } from '../kit/toast';
import { retryIfUnreachable } from '../retry';
import { readInWorker } from './file-reader';
import type { Picked } from './reader-worker';

const RETRIES = 2;
const SHOWN_AS_FOUND = 3;
/** The pace of the first moments, while models load, says little. */
const SETTLING_MS = 2000;

export interface Progress {
  share: number;
  secondsLeft?: number;
  /** How many statements were found so far, and the last few. */
  found?: { count: number; latest: string[] };
}

interface Feed {
  picked: Picked;
  viaApi: boolean;
  signal: AbortSignal;
  /** Asked once the file has proved readable, so that a wrong file is refused without waiting for an account. */
  account(): Promise<string>;
  onOpen(fileId: string): void;
  onProgress(progress: Progress): void;
}

/**
 * Measures speed from the end of the first batch that took work, so that skipping resumed batches doesn't inflate
 * it.
 */
function estimator(): (share: number) => number | undefined {
  let start: { at: number; share: number } | undefined;
  return (share) => {
    start ??= { at: performance.now(), share };
    const elapsed = performance.now() - start.at;
    if (elapsed < SETTLING_MS || share <= start.share) return undefined;
    return ((elapsed / (share - start.share)) * (1 - share)) / 1000;
  };
}

/** One batch can take many paid requests, so the engine is told at once. */
function stopWith(signal: AbortSignal, file: { accountId: string; fileId: string }): void {
  const stop = () => attempt(() => engine.stopApiReading(file));
  if (signal.aborted) void stop();
  else signal.addEventListener('abort', stop);
}

/** Streams a file into the engine from where it last stopped. A fault in the file discards all that it staged. */
export async function feedFile({ picked, viaApi, signal, account, onOpen, onProgress }: Feed): Promise<void> {
  const { file, personId } = picked;
  const secondsLeft = estimator();
  let target: { accountId: string; fileId: string } | undefined;
  let opened: ImportFile | undefined;
  let position = 0;
  let found: Progress['found'];
  const { settings } = await retryIfUnreachable(() => engine.overview(), RETRIES);
  const batches = readInWorker({ ...picked, withReplies: settings.keepChats });
  try {
    for await (const { items, tally, progress: share, last } of batches) {
      target ??= { accountId: await account(), fileId: await fingerprint(file, personId) };
      if (signal.aborted) return;
      const ofFile = target;
      opened ??= await retryIfUnreachable(
        () => engine.openImport({ ...ofFile, name: file.name, viaApi }),
        RETRIES,
      );
      if (position === 0) {
        onOpen(opened.id);
        if (viaApi) stopWith(signal, ofFile);
      }
      if (opened.finished || signal.aborted) return;
      const from = Math.max(position, opened.done);
      const unstaged = items.slice(from - position);
      position += items.length;
      if (unstaged.length === 0) {
        onProgress({ share });
        continue;
      }
      const texts = await retryIfUnreachable(
        () => engine.stageImport({ ...ofFile, from, items: unstaged, tally, last }),
        RETRIES,
      );
      if (texts.length > 0)
        found = { count: (found?.count ?? 0) + texts.length, latest: texts.slice(-SHOWN_AS_FOUND) };
      onProgress({ share, secondsLeft: secondsLeft(share), found });
    }
  } catch (error) {
    if (error instanceof FileError && target) await engine.discardImport(target);
    throw error;
  }
}
