import { applyDeletion } from '../../core/deletion';
import type { Edit } from '../../core/edit';
import { mergeEntries } from '../../core/merge-entries';
import { reconcileMerged } from '../../core/merged';
import { isEqual } from '../../memory/canonical';
import { retractSources } from '../../memory/erase';
import { affirmedAt, isUseOrDrop } from '../../memory/history';
import type { Memory, MemoryEvent } from '../../memory/record';
import { Revision } from '../../memory/revision';
import { takeBackSources } from '../../memory/transitions';
import { type Entry, isDropped } from '../../merge/entry';
import type { BackupPart, BackupSettings } from '../../transfer/backup/contents';
import { entriesIn, mergeSettings, mergeTurns } from '../../transfer/backup/merge';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { recountMarks } from '../marks';
import { dropOverwritten, noteOverwritten, overwrittenBy } from '../overwritten';
import { linkOf } from '../sync/link';
import { noteUnreconciled } from '../sync/reconcile';
import { heldKey } from './held';
import { applySettings, currentSettings } from './settings';

/** The ids of what a restore brought. They are kept for good, to undo it by. */
type Brought = Record<'memories' | 'tombstones' | 'turns', string[]> & {
  imports?: string[];
  /** As it found them, and as it left them. */
  settings?: Record<'found' | 'left', BackupSettings>;
};
const broughtKey = (batchId: string) => `restored ${batchId}`;

/** After one of these events, undoing the restore leaves the memory in place. */
const VOUCHING: readonly MemoryEvent['kind'][] = ['edited', 'restated', 'restored'];

/** A backup brings back what was removed here with no tombstone, such as an import that was undone. */
async function overrulingDrops(account: Account, entries: Entry[]): Promise<Entry[]> {
  const lacking = entries.filter(({ id, memory }) => memory && !account.lookup(id)).map(({ id }) => id);
  const dropped = (await account.entries(lacking)).filter(isDropped);
  return [...dropped.map(({ id, dropped: revived }) => ({ id, revived })), ...entries];
}

/** Merges the turns and the list of imports. Gives the ids of those that are new here. */
async function mergeHistory(account: Account, edit: Edit, parts: BackupPart[]) {
  const [ownTurns, ownImports] = await Promise.all([account.turns.all(), account.imports.batches()]);
  const notIn = (own: { id: string }[]) => {
    const had = new Set(own.map(({ id }) => id));
    return ({ id }: { id: string }) => !had.has(id);
  };
  const turns = mergeTurns([...ownTurns, ...parts.flatMap((part) => part.turns ?? [])]);
  const imports = parts.flatMap((part) => part.imports ?? []).filter(notIn(ownImports));
  edit.also(async () => {
    await account.turns.put(turns);
    await recountMarks(account);
    for (const { held, ...batch } of imports) {
      await account.imports.putBatch(batch);
      if (held) await account.values.set(heldKey(batch.id), held);
    }
  });
  return { turns: turns.filter(notIn(ownTurns)).map(({ id }) => id), imports: imports.map(({ id }) => id) };
}

/** A change of its own, since what a backup brought is found by meaning only once it has its vectors. */
async function reconcileRestored(account: Account, restoredIds: Set<string>, batchId: string): Promise<void> {
  const own = new Set([...account.index.all()].map(({ id }) => id).filter((id) => !restoredIds.has(id)));
  if (own.size === 0) return;
  const { memories: ids } = (await account.values.get(broughtKey(batchId))) as Brought;
  await account.vectorsLoaded();
  await account.embed(ids.flatMap((id) => account.lookup(id) ?? []));
  await account.mutate(async (edit) => {
    await reconcileMerged(edit, own, new Set(ids));
    noteOverwritten(account.values, edit, batchId, await account.entriesBefore(edit));
  });
}

/** Merges backups into the store in one transaction. Gives the number of memories that changed. */
export async function restore(
  engine: Engine,
  account: Account,
  backups: BackupPart[][],
  batchId: string,
): Promise<number> {
  if (backups.length === 0) return 0;
  const { values } = account;
  const settings = await currentSettings(engine, account.id);
  const restoredIds = new Set(backups.flat().flatMap(({ memories = [] }) => memories.map(({ id }) => id)));
  const wasEmpty = account.index.size === 0;
  const changed = await account.mutate(async (edit) => {
    await mergeEntries(account, edit, await overrulingDrops(account, backups.flatMap(entriesIn)));
    const before = await account.entriesBefore(edit);
    const newIds = (isNew: (entry: Entry) => unknown) => before.filter(isNew).map(({ id }) => id);
    const brought: Brought = {
      memories: newIds(({ id, memory }) => !memory && edit.lookup(id)),
      tombstones: newIds(({ id, tombstone }) => !tombstone && edit.tombstones.get(id)),
      ...(await mergeHistory(account, edit, backups.flat())),
    };
    // A run that is repeated after a crash brings nothing, and must not erase the first run's record.
    if (!(await values.get(broughtKey(batchId)))) edit.also(() => values.set(broughtKey(batchId), brought));
    noteOverwritten(values, edit, batchId, before);
    return before.filter(({ id, memory }) => !isEqual(memory, edit.lookup(id))).length;
  });
  await reconcileRestored(account, restoredIds, batchId);
  const ofBackups = backups.flat().flatMap((part) => part.settings ?? []);
  // An empty store takes a backup's settings however old they are.
  const own =
    wasEmpty && ofBackups.length > 0 ? { ...settings, changedAt: Number.NEGATIVE_INFINITY } : settings;
  await applySettings(engine, account.id, ofBackups.reduce(mergeSettings, own));
  const left = await currentSettings(engine, account.id);
  await account.write(async () => {
    const brought = (await values.get(broughtKey(batchId))) as Brought;
    await values.set(broughtKey(batchId), { settings: { found: settings, left }, ...brought });
  });
  return changed;
}

/** Puts an entry back as if the restore had never been, so that no later merge takes the undo for a deletion. */
function rewind(edit: Edit, entry: Entry): void {
  edit.adopt(entry);
  edit.tombstones.set(entry.id, entry.tombstone);
  edit.examples.set(entry.id, entry.example);
}

/** Counts memories among those that another import brought. Call it inside a transaction. */
async function reassignRestored({ values }: Account, batchId: string, ids: string[]): Promise<void> {
  const stored = await values.get<Brought>(broughtKey(batchId));
  const brought = stored ?? { memories: [], tombstones: [], turns: [] };
  await values.set(broughtKey(batchId), { ...brought, memories: [...brought.memories, ...ids] });
}

/**
 * Removes what a restore brought, inside `mutate`, and puts back what it overwrote, unless that has changed since.
 * Gives the settings, for the caller to put back.
 */
export async function undoRestore(
  account: Account,
  edit: Edit,
  batchId: string,
  holderOf: (memory: Memory) => string | undefined,
): Promise<Brought['settings']> {
  const { values, tombstones, lookup } = account;
  const brought = await values.get<Brought>(broughtKey(batchId));
  if (!brought) return undefined;
  const since = (await account.imports.batches()).find(({ id }) => id === batchId)?.at ?? 0;
  const isVouchedFor = ({ events }: Memory) =>
    events.some(({ kind, at }) => at >= since && VOUCHING.includes(kind));
  const before = await overwrittenBy(values, batchId);
  const withUsesSince = (memory: Memory): Memory => {
    const uses = lookup(memory.id)?.events.filter((event) => isUseOrDrop(event) && event.at > since) ?? [];
    return { ...memory, events: [...memory.events, ...uses] };
  };
  const untouched = [...before.values()].flatMap(({ entry: { id, memory }, leftAt }) =>
    memory && lookup(id)?.updatedAt === leftAt ? withUsesSince(memory) : [],
  );

  const memories: Memory[] = [];
  const idsByHolder = new Map<string, string[]>();
  for (const memory of brought.memories.flatMap((id) => lookup(id) ?? [])) {
    const holder = holderOf(memory);
    if (holder)
      idsByHolder
        .set(holder, idsByHolder.get(holder) ?? [])
        .get(holder)
        ?.push(memory.id);
    else if (!isVouchedFor(memory)) memories.push(memory);
  }
  for (const [holder, ids] of idsByHolder) edit.also(() => reassignRestored(account, holder, ids));
  const now = Date.now();
  const revision = new Revision(lookup, now);
  for (const memory of memories) takeBackSources(revision, memory);
  edit.apply(revision.toChange());
  applyDeletion(
    edit,
    retractSources(memories, () => true, lookup, now, { leavesTombstones: false, comparer: edit.comparer }),
  );
  edit.apply({ remove: memories.map(({ id }) => id) });
  for (const id of brought.imports ?? []) {
    edit.also(() => account.imports.deleteBatch(id));
    edit.also(() => values.delete(heldKey(id)));
  }
  edit.also(() => account.turns.delete(brought.turns));
  edit.also(() => values.delete(broughtKey(batchId)));
  edit.also(() => dropOverwritten(values, batchId));
  edit.also(() => recountMarks(account));

  const lifted = new Set(brought.tombstones);
  const newer = [...edit.index.all()].filter((memory) => affirmedAt(memory) > since).map(({ id }) => id);
  const stays = new Set([...brought.memories.filter((id) => lookup(id)), ...newer]);
  const mayReturn = ({ id }: Memory) =>
    (lifted.has(id) || !tombstones.get(id)) && !stays.has(lookup(id)?.successorId ?? '');
  const returning = untouched.filter(mayReturn);
  edit.apply({ put: returning });
  const returned = returning.map(({ id }) => id);
  if (returned.length > 0 && newer.length > 0)
    noteUnreconciled(account, edit, { arrived: returned, own: newer });
  if (await linkOf(account)) {
    // The other devices have the restore, so its undo is a change like any other. It lifts no deletion for nothing.
    edit.liftTombstones(returned);
  } else {
    const gone = [...memories.map(({ id }) => id), ...lifted].filter((id) => !lookup(id));
    for (const id of gone) rewind(edit, { ...before.get(id)?.entry, id, memory: undefined });
    for (const id of returned) rewind(edit, before.get(id)?.entry ?? { id });
  }
  return brought.settings;
}
