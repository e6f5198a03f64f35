import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import type { Memory } from '../../../src/memory/record';
import { FileError } from '../../../src/transfer/faults';
import { readFile } from '../../../src/transfer/read/file';
import { sumTallies } from '../../../src/transfer/tally';
import { memoryOf, sourceOf } from '../../harness/memory-of';

export const json = (value: unknown, name = 'conversations.json') => new File([JSON.stringify(value)], name);

export async function zip(files: Record<string, unknown>, name = 'export.zip', options = {}) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new TextReader(typeof content === 'string' ? content : JSON.stringify(content)));
  }
  return new File([await writer.close()], name);
}

export async function read(file: File, personId?: string, withReplies = false) {
  const batches = [];
  for await (const batch of readFile(file, personId, withReplies)) batches.push(batch);
  const items = batches.flatMap((batch) => batch.items);
  const texts = items
    .flatMap((item) => item.messages ?? (item.kind === 'entry' ? item : []))
    .map(({ text }) => text);
  return { batches, items, texts, tally: sumTallies(batches.map((batch) => batch.tally)) };
}

/** Why a file is refused. Any other error fails the test. */
export const faultOf = (file: File) =>
  read(file).then(
    () => undefined,
    (error) => (error instanceof FileError ? error.fault : Promise.reject(error)),
  );

export const claudeMessage = (sender: string, text: string, more = {}) => ({
  uuid: crypto.randomUUID(),
  text,
  content: [{ type: 'text', text }],
  sender,
  attachments: [],
  files: [],
  ...more,
});

/** A chat in which Claude answers each of the user's messages. */
export const claudeChat = (
  said: string[],
  date = '2026-03-01T10:00:00.000000Z',
  uuid = crypto.randomUUID(),
) => ({
  uuid,
  name: 'A chat',
  created_at: date,
  chat_messages: said.flatMap((text) => [
    claudeMessage('human', text, { created_at: date }),
    claudeMessage('assistant', 'I live in a data centre and I prefer short answers.', { created_at: date }),
  ]),
});

export const memory = (id: string, text: string, more: Partial<Memory> = {}): Memory =>
  memoryOf(text, { id, sources: [sourceOf(text, { key: `key-${id}` })], ...more });
