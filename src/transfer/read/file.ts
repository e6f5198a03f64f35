import { checkSize, FileError, LIMITS } from '../faults';
import type { ImportItem, ItemBatch } from '../items';
import type { Tally } from '../tally';
import { encodingOf } from './encoding';
import { readExportJson } from './export-json';
import { readList } from './list';
import { newestFirst } from './newest-first';
import { sniff } from './sniff';
import { decode } from './text';
import { type ZippedDocument, zippedDocuments } from './zip';

/** A batch ends at this weight. One chat is never split, so that its subject carries from turn to turn. */
const BATCH_WEIGHT = 200;
const CHARACTERS_PER_WEIGHT = 2000;

interface ReadState {
  tally: Tally;
  progress: number;
  personId?: string;
  withReplies: boolean;
}

async function* readDocuments(documents: ZippedDocument[], reading: ReadState): AsyncGenerator<ImportItem> {
  const total = documents.reduce((sum, document) => sum + document.size, 0);
  let read = 0;
  for (const document of documents) {
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        read += chunk.length;
        reading.progress = read / total;
        controller.enqueue(chunk);
      },
    });
    const chunks = decode(document.stream().pipeThrough(meter));
    for await (const item of readExportJson(chunks, reading.tally, reading.personId)) {
      if (item.kind === 'chat' && !reading.withReplies) delete item.rest;
      yield item;
    }
  }
}

async function* readItems(file: File, reading: ReadState): AsyncGenerator<ImportItem> {
  const format = await sniff(file);
  if (format === 'zip') return yield* readDocuments(await zippedDocuments(file), reading);
  checkSize(file.size, format === 'json' ? LIMITS.jsonBytes : LIMITS.listBytes);
  if (format === 'json') return yield* readDocuments([file], reading);

  let text = '';
  for await (const chunk of decode(file.stream(), await encodingOf(file))) text += chunk;
  const entries = readList(text, format, reading.tally);
  for (const [index, entry] of entries.entries()) {
    reading.progress = index / entries.length;
    yield entry;
  }
}

function weigh(item: ImportItem): number {
  if (item.kind === 'backup') return BATCH_WEIGHT;
  const texts = item.kind === 'entry' ? [item] : (item.kind === 'chat' ? item : item.chat).messages;
  return texts.reduce((sum, { text }) => sum + 1 + text.length / CHARACTERS_PER_WEIGHT, 0);
}

function takeCounts(tally: Tally): Tally {
  const taken = { ...tally };
  for (const name of Object.keys(tally)) Reflect.deleteProperty(tally, name);
  return taken;
}

/** Streams any file that we import, its chats newest first, with their `rest` if asked. It throws a `FileError`. */
export async function* readFile(
  file: File,
  personId?: string,
  withReplies = false,
): AsyncGenerator<ItemBatch> {
  const reading: ReadState = { tally: {}, progress: 0, personId, withReplies };
  let items: ImportItem[] = [];
  let weight = 0;
  for await (const [item, progress] of newestFirst(readItems(file, reading), () => reading.progress)) {
    if (weight >= BATCH_WEIGHT) {
      yield { items, tally: takeCounts(reading.tally), progress, last: false };
      items = [];
      weight = 0;
    }
    items.push(item);
    weight += weigh(item);
  }
  if (items.length === 0) throw new FileError({ cause: 'no-entries' });
  yield { items, tally: takeCounts(reading.tally), progress: 1, last: true };
}
