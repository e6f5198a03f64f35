import type { Change, Memory } from '../memory/record';
import { touch } from '../memory/touch';
import type { Edit } from './edit';
import { clearExchanges, GAP } from './exchange';

/** Two memories may come from one sentence, and then each one's quote holds the other. */
function clearQuotes(edit: Edit, { text, sources }: Memory): void {
  for (const chatId of new Set(sources.flatMap((source) => source.chatId ?? []))) {
    for (const other of edit.index.inChat(chatId)) {
      if (other.text.includes(text) || !other.sources.some(({ quote }) => quote.includes(text))) continue;
      const cleared = other.sources.map((source) => ({
        ...source,
        quote: source.quote.replaceAll(text, GAP),
      }));
      edit.apply({ put: [touch(other, { sources: cleared }, Date.now())] });
    }
  }
}

/** Applies a deletion, and clears every other copy of its words. */
export function applyDeletion(edit: Edit, change: Change): void {
  const gone = change.remove.flatMap((id) => edit.lookup(id) ?? []);
  edit.apply(change);
  for (const memory of gone) {
    clearQuotes(edit, memory);
    edit.deleted.push(memory);
  }
  clearExchanges(edit, gone);
  for (const { sources } of change.tombstones) for (const { key } of sources) edit.deletedKeys.add(key);
}
