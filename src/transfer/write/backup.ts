import { canonical } from '../backup/canonical';
import { BACKUP_FORMAT, type BackupSettings } from '../backup/contents';

/**
 * The pieces of a backup file, a record a line. It holds no date of its own and its keys are sorted, so equal
 * stores give equal files. Rows are written as they are, since they may be of a format that we don't know.
 */
export function writeBackup(
  version: number,
  settings: BackupSettings,
  tables: Record<string, readonly unknown[]>,
): string[] {
  const head = `{"format":"${BACKUP_FORMAT}","version":${version},\n"settings":${canonical(settings)}`;
  const lists = Object.entries(tables).flatMap(([name, rows]) => [
    `,\n${JSON.stringify(name)}:[`,
    ...rows.map((row, index) => `${index > 0 ? ',' : ''}\n${canonical(row)}`),
    '\n]',
  ]);
  return [head, ...lists, '}\n'];
}
