import type { ImportedChat, ImportItem } from '../items';

/** Chats are held to be sorted. Past this many characters, those held so far go first. */
const MAX_HELD = 50_000_000;

const lastSaidAt = ({ messages }: ImportedChat): number => messages.at(-1)?.at ?? 0;

/** Gives an export's chats newest first, each with the share of the file that is then done. */
export async function* newestFirst(
  items: AsyncIterable<ImportItem>,
  progress: () => number,
): AsyncGenerator<[ImportItem, number]> {
  let held: ImportedChat[] = [];
  let characters = 0;
  let done = 0;
  function* release(): Generator<[ImportItem, number]> {
    const step = (progress() - done) / held.length;
    for (const chat of held.sort((a, b) => lastSaidAt(b) - lastSaidAt(a))) {
      yield [chat, done];
      done += step;
    }
    held = [];
    characters = 0;
  }
  for await (const item of items) {
    if (item.kind === 'chat') {
      held.push(item);
      characters += item.messages.reduce((sum, { text }) => sum + text.length, 0);
      if (characters > MAX_HELD) yield* release();
    } else {
      if (held.length === 0) done = progress();
      yield [item, done];
    }
  }
  yield* release();
}
