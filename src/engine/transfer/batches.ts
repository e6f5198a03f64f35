import { isEqual } from '../../memory/canonical';
import type { BackupPart } from '../../transfer/backup/contents';
import type { ImportBatch } from '../../transfer/batch';
import { isFromBatch, type StagedRow } from '../../transfer/staging';
import { sumTallies } from '../../transfer/tally';
import { unseal } from '../../util/sealed';
import { serial } from '../../util/serial';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { reconcileSynced } from '../sync/reconcile';
import { addCandidates } from './add';
import { heldKey, keysInStore } from './held';
import { restore } from './restore';
import { applySettings, currentSettings } from './settings';
import { undoImport } from './undo-import';

function countBrought(account: Account, batchId: string): Pick<ImportBatch, 'added' | 'pending'> {
  const brought = [...account.index.all()].filter((memory) => memory.sources.some(isFromBatch(batchId)));
  const inState = (state: string) => brought.filter((memory) => memory.state === state).length;
  return { added: inState('active'), pending: inState('pending') };
}

function backupIn(rows: StagedRow[]): Promise<BackupPart[]> {
  const parts = rows.filter((row) => row.group === 'backup');
  return Promise.all(
    parts.map(async (row) => ('part' in row ? row.part : JSON.parse(await unseal(row.sealed)))),
  );
}

/** Adds and undoes imports, one at a time. */
export class Batches {
  private readonly serially = serial();
  private readonly progress = new WeakMap<Account, number>();

  constructor(private readonly engine: Engine) {}

  /** From 0 to 1 while files are being added. */
  progressOf(account: Account): number | undefined {
    return this.progress.get(account);
  }

  /** Marks the ready files first, so that adding them resumes after a crash. */
  async add(account: Account): Promise<ImportBatch | undefined> {
    const batchId = crypto.randomUUID();
    await account.write(async () => {
      const files = await account.imports.readyFiles();
      await account.imports.putFiles(...files.map((file) => ({ ...file, batchId })));
    });
    return this.finishMarked(account);
  }

  /** Adds the files that are marked, whether just now or before a crash. */
  finishMarked(account: Account): Promise<ImportBatch | undefined> {
    const finishing = this.serially(async () => {
      let batch: ImportBatch | undefined;
      const files = account.fault ? [] : await account.imports.files();
      try {
        for (const id of new Set(files.flatMap((file) => file.batchId ?? [])))
          batch = await this.run(account, id);
      } finally {
        if (this.progress.delete(account)) account.announce();
      }
      return batch;
    });
    this.engine.inBackground(() => finishing);
    return finishing;
  }

  /** Takes an import's words back as if they had never come, so the same file can be imported again. */
  undo(account: Account, batchId: string): Promise<void> {
    return this.serially(async () => {
      await account.archive.release(batchId);
      const settings = await account.mutate((edit) => undoImport(account, edit, batchId));
      if (settings && isEqual(settings.left, await currentSettings(this.engine, account.id)))
        await applySettings(this.engine, account.id, settings.found);
      this.engine.inBackground(() => reconcileSynced(account));
    });
  }

  private async run(account: Account, id: string): Promise<ImportBatch> {
    const { imports, values } = account;
    this.progress.set(account, 0);
    await account.loaded();
    const files = (await imports.files()).filter((file) => file.batchId === id);
    const ofFiles = await Promise.all(files.map((file) => imports.rowsOfFile(file.id)));
    const backups = (await Promise.all(ofFiles.map(backupIn))).filter((parts) => parts.length > 0);

    const started = {
      id,
      at: Date.now(),
      fileNames: files.map(({ name }) => name),
      added: 0,
      pending: 0,
      restored: 0,
    };
    // Listed from the start, so that an import that a full disk stopped halfway can be undone too.
    await account.write(() => imports.putBatch(started));
    const held = keysInStore(account, ofFiles.flat());
    const restored = await restore(this.engine, account, backups, id);
    await addCandidates(this.engine, account, ofFiles.flat(), id, (share) =>
      this.progress.set(account, share),
    );

    const chats = sumTallies(files.map(({ tally }) => tally)).keptChats ?? 0;
    const batch = { ...started, ...countBrought(account, id), restored, ...(chats > 0 && { chats }) };
    const closedSome = [...account.index.all()].some(({ closedBy }) => closedBy === id);
    const changedSomething =
      batch.added + batch.pending + restored > 0 || closedSome || chats > 0 || account.tombstones.get(id);
    for (const file of files) await account.archive.handOver(file.id, id);
    await account.write(async () => {
      for (const file of files) await imports.deleteFile(file.id);
      if (changedSomething && held.length > 0) await values.set(heldKey(id), held);
      await (changedSomething ? imports.putBatch(batch) : imports.deleteBatch(id));
    });
    return batch;
  }
}
