import type { TurnRecord } from '../chat/turn';
import { erase } from '../memory/erase';
import type { Change, Memory } from '../memory/record';
import { touch } from '../memory/touch';
import type { UndoToken } from '../protocol/page';
import type { Account } from './account';
import type { Edit } from './edit';

const GAP = '…';

/** Two memories may come from one sentence, and then each one's quote holds the other. */
function clearQuotes({ index }: Account, edit: Edit, { text, sources }: Memory): void {
  for (const chatId of new Set(sources.flatMap((source) => source.chatId ?? []))) {
    for (const other of index.inChat(chatId)) {
      if (other.text.includes(text) || !other.sources.some(({ quote }) => quote.includes(text))) continue;
      const cleared = other.sources.map((source) => ({
        ...source,
        quote: source.quote.replaceAll(text, GAP),
      }));
      edit.apply({ put: [touch(other, { sources: cleared }, Date.now())] });
    }
  }
}

/** A turn notes its chat's subject, which must not outlive the last memory about it. */
function clearSubjects({ db, index }: Account, edit: Edit, gone: readonly Memory[]): void {
  const wordsByChat = new Map<string, string>();
  for (const { text, subject = '', sources } of gone) {
    for (const { chatId } of sources) {
      if (chatId) wordsByChat.set(chatId, `${wordsByChat.get(chatId) ?? ''}\n${subject}\n${text}`);
    }
  }
  const inUse = new Set(index.subjects());
  const isOrphaned = ({ chatId, subject }: TurnRecord) =>
    subject !== undefined && !inUse.has(subject) && Boolean(wordsByChat.get(chatId)?.includes(subject));
  edit.also(() =>
    db.turns
      .where('chatId')
      .anyOf([...wordsByChat.keys()])
      .filter(isOrphaned)
      .modify({ subject: undefined }),
  );
}

/** Drops the jobs of the messages that they came from, and their words from the replies that wait in others. */
async function clearQueue({ db }: Account, { tombstones }: Change, gone: readonly Memory[]): Promise<void> {
  const keys = new Set(tombstones.flatMap(({ sources }) => sources.map(({ key }) => key)));
  const clear = (reply?: string) =>
    reply && gone.reduce((rest, { text }) => rest.replaceAll(text, GAP), reply);
  await db.jobs.filter((job) => job.stage !== 'local' && keys.has(job.sourceKey)).delete();
  await db.jobs.toCollection().modify((job) => {
    job.reply = clear(job.reply);
    job.turn.previousReply = clear(job.turn.previousReply);
  });
}

/** Applies a deletion, and clears every other copy of its words. */
export function applyDeletion(account: Account, edit: Edit, change: Change): void {
  const gone = change.remove.flatMap((id) => account.lookup(id) ?? []);
  edit.apply(change);
  for (const memory of gone) clearQuotes(account, edit, memory);
  clearSubjects(account, edit, gone);
  edit.also(() => clearQueue(account, change, gone));
}

export function deleteMemories(account: Account, ids: readonly string[]): Promise<UndoToken> {
  return account.mutate((edit) => {
    applyDeletion(account, edit, erase(ids, account.lookup, Date.now()));
    return edit.undoToken();
  });
}
