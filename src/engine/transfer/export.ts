import type { Memory } from '../../memory/record';
import { shared } from '../../merge/entry';
import type { BackupStatus, ExportRequest, TransferApi } from '../../protocol/transfer';
import { type Contents, TABLES } from '../../transfer/backup/contents';
import { writeBackup } from '../../transfer/write/backup';
import { writeCsv } from '../../transfer/write/csv';
import { writeMarkdown } from '../../transfer/write/markdown';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { chatsForBackup } from '../past/transfer';
import { heldKey } from './held';
import { currentSettings } from './settings';

const LAST_BACKUP_AT = 'lastBackupAt';
const LINK_LIFETIME_MS = 60_000;

/** It works on a read-only store too, whose rows may be of another shape. */
async function readMemories({ dump }: Account): Promise<Memory[]> {
  const { memories } = await dump.read(['memories']);
  return (memories as Partial<Memory>[]).filter((row): row is Memory => typeof row.text === 'string');
}

async function readContents({ dump, values }: Account): Promise<Contents> {
  const contents = (await dump.read(TABLES)) as unknown as Contents;
  const memoryIds = new Set(contents.memories.map(({ id }) => id));
  const versions = contents.versions.map((version) =>
    memoryIds.has(version.id) ? version : shared(version),
  );
  // The restoring of a backup is an import only to the store that it went into.
  const imports = contents.imports
    .filter(({ added, pending, restored }) => added + pending > 0 || restored === 0)
    .map(async (batch) => ({ ...batch, held: await values.get<string[]>(heldKey(batch.id)) }));
  return { ...contents, versions, imports: await Promise.all(imports) };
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
  const tables = fault ? await dump.read(dump.permanentTables) : await readContents(account);
  const chats = request.withChats && { chats: await chatsForBackup(account) };
  const backup = writeBackup(dump.format, await currentSettings(engine, account.id), { ...tables, ...chats });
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
