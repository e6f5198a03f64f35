import type { Memory } from '../../memory/record';
import type { BackupStatus, ExportRequest, TransferApi } from '../../protocol/transfer';
import { TABLES } from '../../transfer/backup/contents';
import { writeBackup } from '../../transfer/write/backup';
import { writeCsv } from '../../transfer/write/csv';
import { writeMarkdown } from '../../transfer/write/markdown';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { currentSettings } from './restore';

const LAST_BACKUP_AT = 'lastBackupAt';
const LINK_LIFETIME_MS = 60_000;

/** It works on a read-only store too, whose rows may be of another shape. */
async function readMemories({ dump }: Account): Promise<Memory[]> {
  const { memories } = await dump.read(['memories']);
  return (memories as Partial<Memory>[]).filter((row): row is Memory => typeof row.text === 'string');
}

async function writeFile(engine: Engine, account: Account, request: ExportRequest): Promise<Blob> {
  if (request.format === 'markdown') {
    return new Blob([writeMarkdown(await readMemories(account), request.headings)], {
      type: 'text/markdown',
    });
  }
  if (request.format === 'csv')
    return new Blob([writeCsv(await readMemories(account))], { type: 'text/csv' });
  const { dump, fault } = account;
  const tables = await dump.read(fault ? dump.permanentTables : TABLES);
  const backup = writeBackup(dump.format, currentSettings(engine, account.id), tables);
  let text = '';
  for await (const piece of paced(backup)) text += piece;
  // A full or read-only store is when a backup matters most, so failing to note its date must not stop it.
  await account.write(() => account.values.set(LAST_BACKUP_AT, Date.now())).then(account.announce, () => {});
  return new Blob([text], { type: 'application/json' });
}

async function backupStatus({ records, values, fault }: Account): Promise<BackupStatus> {
  if (fault) return { unsaved: 0 };
  const lastAt = await values.get<number>(LAST_BACKUP_AT);
  return { lastAt, unsaved: await records.countStoredAfter(lastAt ?? 0) };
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
