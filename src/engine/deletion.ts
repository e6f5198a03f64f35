import type { TurnRecord } from '../chat/turn';
import { applyDeletion } from '../core/deletion';
import type { Edit } from '../core/edit';
import { GAP } from '../core/exchange';
import type { Store } from '../core/store';
import { erase } from '../memory/erase';
import type { UndoToken } from '../protocol/page';
import type { Jobs } from '../store/jobs';
import type { Turns } from '../store/turns';
import { type MaybeSealed, seal, unseal } from '../util/sealed';

/** A turn notes its chat's subjects, which must not outlive the last memory about them, in any chat. */
async function clearSubjects(turns: Turns, { index, deleted }: Edit): Promise<void> {
  if (deleted.length === 0) return;
  const words = deleted
    .flatMap(({ text, subject = '', card }) => [text, subject, ...(card?.aliases ?? [])])
    .join('\n')
    .toLowerCase();
  const inUse = new Set(index.subjects());
  const checked = new Map<string, boolean>();
  const isOrphaned = (subject: string | undefined) => {
    if (subject === undefined || inUse.has(index.cards.subjectFor(subject))) return false;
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

async function withoutDeleted(
  reply: MaybeSealed | undefined,
  { deleted }: Edit,
): Promise<MaybeSealed | undefined> {
  // One that can't be opened is of no use to its job either.
  const words = reply && (await unseal(reply).catch(() => ''));
  return words && seal(deleted.reduce((rest, { text }) => rest.replaceAll(text, GAP), words));
}

/**
 * Gives the write that clears what an edit deleted from the tables that hold no memories: the jobs of the messages
 * that it came from, and its words in the replies that wait in others. Run that inside the edit's transaction.
 */
export async function planClearing(
  { turns, jobs }: { turns: Turns; jobs: Jobs },
  edit: Edit,
): Promise<(() => Promise<void>) | undefined> {
  if (edit.deleted.length + edit.deletedKeys.size === 0) return undefined;
  const cleared = new Map<string, (MaybeSealed | undefined)[]>();
  for (const { id, turn, reply } of await jobs.all())
    cleared.set(id, [await withoutDeleted(turn.previousReply, edit), await withoutDeleted(reply, edit)]);
  return async () => {
    await clearSubjects(turns, edit);
    await jobs.rewrite((job) => {
      if (job.stage !== 'local' && edit.deletedKeys.has(job.sourceKey)) return undefined;
      const [before, after = ''] = cleared.get(job.id) ?? [];
      const turn = { ...job.turn, previousReply: job.turn.previousReply && before };
      return { ...job, turn, reply: job.reply && after };
    });
  };
}

export function deleteMemories(store: Store, ids: readonly string[]): Promise<UndoToken> {
  return store.mutate((edit) => {
    applyDeletion(edit, erase(ids, edit.lookup, Date.now()));
    return edit.undoToken();
  });
}
