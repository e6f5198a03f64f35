import type { TurnRecord } from '../chat/turn';
import { applyDeletion, GAP } from '../core/deletion';
import type { Edit } from '../core/edit';
import type { Store } from '../core/store';
import { erase } from '../memory/erase';
import type { UndoToken } from '../protocol/page';
import type { Jobs } from '../store/jobs';
import type { Turns } from '../store/turns';

/** A turn notes its chat's subjects, which must not outlive the last memory about them, in any chat. */
async function clearSubjects(turns: Turns, { index, deleted }: Edit): Promise<void> {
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
  for (const { id, subject, earlierSubjects } of (await turns.all()).filter(namesOrphan)) {
    await turns.update(id, {
      subject: isOrphaned(subject) ? undefined : subject,
      earlierSubjects: earlierSubjects?.filter((earlier) => !isOrphaned(earlier)),
    });
  }
}

/** Drops the jobs of the messages that they came from, and their words from the replies that wait in others. */
async function clearQueue(jobs: Jobs, { deleted, deletedKeys }: Edit): Promise<void> {
  const clear = (reply?: string) =>
    reply && deleted.reduce((rest, { text }) => rest.replaceAll(text, GAP), reply);
  await jobs.rewrite((job) => {
    if (job.stage !== 'local' && deletedKeys.has(job.sourceKey)) return undefined;
    return {
      ...job,
      reply: clear(job.reply),
      turn: { ...job.turn, previousReply: clear(job.turn.previousReply) },
    };
  });
}

/** Clears what an edit deleted from the tables that hold no memories. Call it inside the edit's transaction. */
export async function clearCopies({ turns, jobs }: { turns: Turns; jobs: Jobs }, edit: Edit): Promise<void> {
  if (edit.deleted.length + edit.deletedKeys.size === 0) return;
  await clearSubjects(turns, edit);
  await clearQueue(jobs, edit);
}

export function deleteMemories(store: Store, ids: readonly string[]): Promise<UndoToken> {
  return store.mutate((edit) => {
    applyDeletion(edit, erase(ids, edit.lookup, Date.now()));
    return edit.undoToken();
  });
}
