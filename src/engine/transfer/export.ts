import { paced } from '../../core/paced';
import type { Memory } from '../../memory/record';
import type { BackupStatus, ExportRequest, TransferApi } from '../../protocol/transfer';
import { TABLES } from '../../transfer/backup/contents';
import { writeBackup } from '../../transfer/write/backup';
import { writeCsv } from '../../transfer/write/csv';
import { writeMarkdown } from '../../transfer/write/markdown';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { currentSettings } from './restore';

const LAST_BACKUP_AT = 'lastBackupAt';
const LINK_LIFETIME_MS = 60_000;
/** Of a store in another format we can't tell what matters, so all tables go but these. */
const WORKING_TABLES = new Set([
  'vectors',
  'recordChunks',
  'jobs',
  'importFiles',
  'staged',
  'imports',
  'values',
]);

/** One transaction, so that the tables agree with each other. It works on a read-only store too. */
async function readTables({ db, fault }: Account): Promise<Record<string, unknown[]>> {
  const names = fault
    ? db.tables.map(({ name }) => name).filter((name) => !WORKING_TABLES.has(name))
    : TABLES;
  const rows = await db.transaction('r', names, () =>
    Promise.all(names.map((name) => db.table(name).toArray())),
  );
  return Object.fromEntries(names.map((name, position) => [name, rows[position] ?? []]));
}

async function readMemories({ db }: Account): Promise<Memory[]> {
  const rows: Partial<Memory>[] = await db.table('memories').toArray();
  return rows.filter((row): row is Memory => typeof row.text === 'string');
}

async function writeFile(engine: Engine, account: Account, request: ExportRequest): Promise<Blob> {
  if (request.format === 'markdown') {
    return new Blob([writeMarkdown(await readMemories(account), request.headings)], {
      type: 'text/markdown',
    });
  }
  if (request.format === 'csv')
    return new Blob([writeCsv(await readMemories(account))], { type: 'text/csv' });
  const version = Math.floor(account.db.verno);
  const backup = writeBackup(version, currentSettings(engine, account.id), await readTables(account));
  let text = '';
  for await (const piece of paced(backup)) text += piece;
  // A full or read-only store is when a backup matters most, so failing to note its date must not stop it.
  await account
    .write(() => account.db.values.put(Date.now(), LAST_BACKUP_AT))
    .then(account.announce, () => {});
  return new Blob([text], { type: 'application/json' });
}

async function backupStatus({ db, fault }: Account): Promise<BackupStatus> {
  if (fault) return { unsaved: 0 };
  const lastAt = (await db.values.get(LAST_BACKUP_AT)) as number | undefined;
  return {
    lastAt,
    unsaved: await db.memories
      .where('storedAt')
      .above(lastAt ?? 0)
      .count(),
  };
}

export function exportApi(engine: Engine): Pick<TransferApi, 'exportStore' | 'backupStatus'> {
  return {
    async exportStore(request) {
      const address = URL.createObjectURL(
        await writeFile(engine, await engine.account(request.accountId), request),
      );
      setTimeout(() => URL.revokeObjectURL(address), LINK_LIFETIME_MS);
      return address;
    },
    backupStatus: async ({ accountId }) => backupStatus(await engine.account(accountId)),
  };
}
