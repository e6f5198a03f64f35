import { textKey } from './keys';
import type { Memory, Source, Tombstone } from './record';

/** A memory's text, and every text that it had before an edit. */
export const wordingsOf = ({ text, events }: Memory): string[] => [
  text,
  ...events.flatMap(({ before }) => before ?? []),
];

export const sourceSpansOf = (sources: readonly Source[]): Tombstone['sources'] =>
  sources.map(({ key, span }) => ({ key, span }));

/** Its id is the memory's, which means "this memory is deleted" when two stores merge. */
export function tombstoneOf(memory: Memory, now: number): Tombstone {
  // After the words that it deletes, even if this clock is behind the one that dated them.
  const at = Math.max(now, ...memory.sources.map((source) => source.at));
  const texts = [...new Set(wordingsOf(memory).map(textKey))];
  return { id: memory.id, at, sources: sourceSpansOf(memory.sources), texts };
}
