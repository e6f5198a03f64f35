import type { TurnRecord } from '../chat/turn';
import { applyDeletion, GAP } from '../core/deletion';
import type { Edit } from '../core/edit';
import type { Store } from '../core/store';
import { erase } from '../memory/erase';
import type { UndoToken } from '../protocol/page';
import type { AccountDb } from '../store/account-db';

/** A turn notes its chat's subjects, which must not outlive the last memory about them, in any chat. */
async function clearSubjects({ turns }: AccountDb, { index, deleted }: Edit): Promise<void> {
  if (deleted.length === 0) return;
  const words = deleted.map(({ text, subject = '' }) => `${subject}\n${text}`.toLowerCase()).join('\n');
  const inUse = new Set(index.subjects());
  const checked = new Map<string, boolean>();
  const isOrphaned = (subject: string | undefined) => {
    if (subject === undefined || inUse.has(subject)) return false;
    if (!checked.has(subject)) checked.set(subject, words.includes(subject.toLowerCase()));
    return checked.get(subject) === true;
  };
  const namesOrphan = ({ subject, earlierSubjects = [] }: TurnRecord) =>
    [subject, ...earlierSubjects].some(isOrphaned);
  await turns.filter(namesOrphan).modify((turn) => {
    if (isOrphaned(turn.subject)) delete turn.subject;
    turn.earlierSubjects &&= turn.earlierSubjects.filter((subject) => !isOrphaned(subject));
  });
}

/** Drops the jobs of the messages that they came from, and their words from the replies that wait in others. */
async function clearQueue({ jobs }: AccountDb, { deleted, deletedKeys }: Edit): Promise<void> {
  const clear = (reply?: string) =>
    reply && deleted.reduce((rest, { text }) => rest.replaceAll(text, GAP), reply);
  await jobs.filter((job) => job.stage !== 'local' && deletedKeys.has(job.sourceKey)).delete();
  await jobs.toCollection().modify((job) => {
    job.reply = clear(job.reply);
    job.turn.previousReply = clear(job.turn.previousReply);
  });
}

/** Clears what an edit deleted from the tables that hold no memories. Call it inside the edit's transaction. */
export async function clearCopies(db: AccountDb, edit: Edit): Promise<void> {
  if (edit.deleted.length + edit.deletedKeys.size === 0) return;
  await clearSubjects(db, edit);
  await clearQueue(db, edit);
}

export function deleteMemories(store: Store, ids: readonly string[]): Promise<UndoToken> {
  return store.mutate((edit) => {
    applyDeletion(edit, erase(ids, edit.lookup, Date.now()));
    return edit.undoToken();
  });
}
