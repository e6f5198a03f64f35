import { alignCards } from '../../core/cards';
import { applyDeletion } from '../../core/deletion';
import type { Edit } from '../../core/edit';
import { reconcileMerged } from '../../core/merged';
import { retractSources } from '../../memory/erase';
import type { Memory, MemoryEvent } from '../../memory/record';
import { Revision } from '../../memory/revision';
import { takeBackSources } from '../../memory/transitions';
import { canonical } from '../../transfer/backup/canonical';
import type { BackupPart, BackupSettings, Contents } from '../../transfer/backup/contents';
import { mergeContents, mergeSettings } from '../../transfer/backup/merge';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { recountMarks } from '../marks';
import { UNDO_WINDOW_MS } from '../undo';

/** The ids of what a restore brought. They are kept for good, to undo it by. */
type Brought = Record<'memories' | 'tombstones' | 'turns', string[]>;
const broughtKey = (batchId: string) => `restored ${batchId}`;

/** After one of these events, undoing the restore leaves the memory in place. */
const VOUCHING: readonly MemoryEvent['kind'][] = ['edited', 'restated', 'restored'];

/** What a restore overwrote, and the `updatedAt` that it left on each. Like any undo step it lives in memory only, and not for long. */
const overwritten = new Map<
  string,
  { memories: Memory[]; leftAt: Map<string, number | undefined>; settings: BackupSettings }
>();

export function currentSettings({ preferences }: Engine, accountId: string): BackupSettings {
  const { consented: _consented, ...values } = preferences.settings;
  return {
    values,
    changedAt: preferences.settingsChangedAt,
    pauses: preferences.pauses
      .filter(
        (pause) => (pause.scope === 'account' ? pause.id : (pause.accountId ?? accountId)) === accountId,
      )
      .map(({ accountId: _own, ...pause }) => pause),
    accountName: preferences.accounts.find(({ id }) => id === accountId)?.name,
    projectNames: preferences.accounts.find(({ id }) => id === accountId)?.projectNames,
  };
}

export async function applySettings(engine: Engine, accountId: string, next: BackupSettings): Promise<void> {
  const { preferences } = engine;
  const { values, changedAt, accountName } = currentSettings(engine, accountId);
  if (next.changedAt !== changedAt || canonical(next.values) !== canonical(values)) {
    await preferences.updateSettings(next.values, next.changedAt);
  }
  if (next.accountName !== accountName) await preferences.renameAccount(accountId, next.accountName ?? '');
  if (next.projectNames) await preferences.noteNames(accountId, { projectNames: next.projectNames });
  for (const pause of next.pauses) await preferences.setPause({ ...pause, accountId });
}

/** Applies the difference between the store and its merge with a backup. */
async function applyMerge(account: Account, edit: Edit, own: Contents, merged: Contents): Promise<void> {
  const { tombstones, lookup } = account;
  const differs = (a: unknown, b: unknown) => a !== b && (a === undefined || canonical(a) !== canonical(b));
  const left = new Set(merged.memories.map(({ id }) => id));
  applyDeletion(edit, {
    put: [],
    remove: own.memories.map(({ id }) => id).filter((id) => !left.has(id)),
    tombstones: merged.tombstones.filter((tombstone) => differs(tombstones.get(tombstone.id), tombstone)),
  });
  for await (const memory of paced(merged.memories)) {
    if (differs(lookup(memory.id), memory)) edit.apply({ put: [memory] });
  }
  alignCards(edit);
  edit.also(() => account.turns.put(merged.turns));
  for (const example of merged.examples) edit.addExample(example);
  edit.also(() => recountMarks(account));
}

/** A change of its own, since what a backup brought is found by meaning only once it has its vectors. */
async function reconcileRestored(account: Account, restoredIds: Set<string>, batchId: string): Promise<void> {
  const own = new Set([...account.index.all()].map(({ id }) => id).filter((id) => !restoredIds.has(id)));
  if (own.size === 0) return;
  const { memories: ids } = (await account.values.get(broughtKey(batchId))) as Brought;
  await account.vectorsLoaded();
  await account.embed(ids.flatMap((id) => account.lookup(id) ?? []));
  const originals = await account.mutate(async (edit) => {
    await reconcileMerged(edit, own, new Set(ids));
    return edit.originals;
  });
  const before = overwritten.get(batchId)?.memories ?? [];
  const known = new Set(before.map(({ id }) => id));
  for (const [id, memory] of originals) if (memory && own.has(id) && !known.has(id)) before.push(memory);
}

/** Merges backups into the store in one transaction. Gives the number of memories that changed. */
export async function restore(
  engine: Engine,
  account: Account,
  backups: BackupPart[][],
  batchId: string,
): Promise<number> {
  if (backups.length === 0) return 0;
  const { records, values } = account;
  const settings = currentSettings(engine, account.id);
  const restoredIds = new Set(backups.flat().flatMap(({ memories = [] }) => memories.map(({ id }) => id)));
  const wasEmpty = account.index.size === 0;
  const changed = await account.mutate(async (edit) => {
    const [tombstones, turns, examples] = await Promise.all([
      records.tombstones(),
      account.turns.all(),
      records.examples(),
    ]);
    const own = { memories: [...account.index.all()], tombstones, turns, examples };
    const merged = backups.map(joinParts).reduce(mergeContents, own);
    await applyMerge(account, edit, own, merged);

    const newIn = (table: keyof Brought) => {
      const had = new Set(own[table].map(({ id }) => id));
      return merged[table].map(({ id }) => id).filter((id) => !had.has(id));
    };
    const brought: Brought = {
      memories: newIn('memories'),
      tombstones: newIn('tombstones'),
      turns: newIn('turns'),
    };
    // A run that is repeated after a crash brings nothing, and must not erase the first run's record.
    if (!(await values.get(broughtKey(batchId)))) edit.also(() => values.set(broughtKey(batchId), brought));
    overwritten.set(batchId, {
      memories: [...edit.originals.values()].flatMap((memory) => memory ?? []),
      leftAt: new Map(),
      settings,
    });
    setTimeout(() => overwritten.delete(batchId), UNDO_WINDOW_MS);
    return edit.originals.size;
  });
  await reconcileRestored(account, restoredIds, batchId);
  const before = overwritten.get(batchId);
  for (const { id } of before?.memories ?? []) before?.leftAt.set(id, account.lookup(id)?.updatedAt);
  const ofBackups = backups.flat().flatMap((part) => part.settings ?? []);
  // An empty store takes a backup's settings however old they are.
  const own =
    wasEmpty && ofBackups.length > 0 ? { ...settings, changedAt: Number.NEGATIVE_INFINITY } : settings;
  await applySettings(engine, account.id, ofBackups.reduce(mergeSettings, own));
  return changed;
}

function joinParts(parts: BackupPart[]): Contents {
  return {
    memories: parts.flatMap((part) => part.memories ?? []),
    tombstones: parts.flatMap((part) => part.tombstones ?? []),
    turns: parts.flatMap((part) => part.turns ?? []),
    examples: parts.flatMap((part) => part.examples ?? []),
  };
}

/** Counts memories among those that another import brought. Call it inside a transaction. */
async function reassignRestored({ values }: Account, batchId: string, ids: string[]): Promise<void> {
  const stored = await values.get<Brought>(broughtKey(batchId));
  const brought = stored ?? { memories: [], tombstones: [], turns: [] };
  await values.set(broughtKey(batchId), { ...brought, memories: [...brought.memories, ...ids] });
}

/**
 * Removes what a restore brought, inside `mutate`. What it overwrote comes back only within the undo window, and
 * so do the settings, which it gives for the caller to apply.
 */
export async function undoRestore(
  account: Account,
  edit: Edit,
  batchId: string,
  holderOf: (memory: Memory) => string | undefined,
): Promise<BackupSettings | undefined> {
  const { values, tombstones, lookup } = account;
  const brought = await values.get<Brought>(broughtKey(batchId));
  if (!brought) return undefined;
  const since = (await account.imports.batches()).find(({ id }) => id === batchId)?.at ?? 0;
  const isVouchedFor = ({ events }: Memory) =>
    events.some(({ kind, at }) => at >= since && VOUCHING.includes(kind));
  const before = overwritten.get(batchId);
  const isAsLeft = ({ id }: Memory) => lookup(id)?.updatedAt === before?.leftAt.get(id);
  const untouched = before?.memories.filter(isAsLeft) ?? [];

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
  edit.liftTombstones(brought.tombstones);
  edit.also(() => account.turns.delete(brought.turns));
  edit.also(() => values.delete(broughtKey(batchId)));
  edit.also(() => recountMarks(account));

  if (!before) return undefined;
  const lifted = new Set(brought.tombstones);
  const stays = new Set(brought.memories.filter((id) => lookup(id)));
  const mayReturn = ({ id }: Memory) =>
    (lifted.has(id) || !tombstones.get(id)) && !stays.has(lookup(id)?.successorId ?? '');
  edit.apply({ put: untouched.filter(mayReturn) });
  return before.settings;
}
