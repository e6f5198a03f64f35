import { isTypoFix } from '../lang/typos';
import { retractSources } from '../memory/erase';
import type { Memory, Source } from '../memory/record';
import { touch } from '../memory/touch';
import type { Edit } from './edit';
import type { Arrival } from './ingest';
import type { Store } from './store';

/** The message that a turn edits. */
export interface EditedMessage {
  key: string;
  /** As it was stored. */
  text: string;
  /** Its words are still in the chat, in another turn or in the edit itself. */
  stands: boolean;
  /** It was edited while saving was off or paused: what it still says stays, and nothing new enters. */
  savesNothing?: boolean;
}

/**
 * Fixing a typo must not bring back what was deleted, archived or replaced. So the old text's tombstone or source
 * moves to the new text, as does an active memory's source while saving is off. Gives whether anything moved.
 */
function keepsOldState(
  store: Store,
  edit: Edit,
  { candidate, provenance }: Arrival,
  old: EditedMessage,
): boolean {
  const place = { key: provenance.key, span: candidate.span };
  const isRepeated = ({ key, span }: Pick<Source, 'key' | 'span'>) =>
    key === old.key && isTypoFix(old.text.slice(...span), candidate.text);
  const tombstones = store.tombstones.ofMessage(old.key).filter(({ sources }) => sources.some(isRepeated));
  if (tombstones.length > 0) {
    const soft = tombstones.every((tombstone) => tombstone.soft);
    edit.apply({
      tombstones: [{ id: crypto.randomUUID(), at: Date.now(), sources: [place], ...(soft && { soft }) }],
    });
    return true;
  }
  const holders = edit.index
    .inChat(provenance.chatId ?? '')
    .filter(({ sources }) => sources.some(isRepeated));
  const isCurrent = holders.some(({ state }) => state === 'active' || state === 'pending');
  if (isCurrent && !old.savesNothing) return false;
  for (const memory of holders) {
    const sources = memory.sources.map((source) => (isRepeated(source) ? { ...source, ...place } : source));
    edit.apply({ put: [touch(memory, { sources }, Date.now())] });
  }
  return holders.length > 0;
}

/** Runs `ingest` for what an edited turn says, inside `mutate`, and retracts what came only from its old words. */
export function rewrite<Result>(
  store: Store,
  edit: Edit,
  turn: { chatId: string; arrivals: readonly Arrival[]; old: EditedMessage },
  ingest: (arrivals: readonly Arrival[]) => Result,
): Result {
  const { index, lookup, comparer } = edit;
  const { chatId, old } = turn;
  const arrivals = turn.arrivals.filter(
    (arrival) => !keepsOldState(store, edit, arrival, old) && !old.savesNothing,
  );
  if (old.stands) return ingest(arrivals);

  const isRetracted = ({ key, origin }: Source) => key === old.key && origin !== 'selection';
  const retract = (memories: Memory[]) =>
    edit.apply(
      retractSources(memories, isRetracted, lookup, Date.now(), { leavesTombstones: false, comparer }),
    );
  // The old words go first, so that the new ones meet the store as it was, and their receipts can be undone.
  // Those that are said again, or that the user has shaped, wait, so that their history and delivery carry over.
  const carriesOver = ({ text, delivery, events }: Memory) =>
    delivery !== 'relevant' ||
    events.some(({ kind }) => kind === 'edited') ||
    arrivals.some(({ candidate }) => candidate.text === text);
  retract(index.inChat(chatId).filter((memory) => !carriesOver(memory)));
  const result = ingest(arrivals);
  retract(index.inChat(chatId));
  return result;
}
