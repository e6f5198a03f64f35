import { canonical } from '../../memory/canonical';
import { BACKUP_FORMAT, type BackupSettings } from '../backup/contents';

/**
 * The pieces of a backup file, a record a line. It holds no date of its own and its keys are sorted, so equal
 * stores give equal files. Rows are written as they are, since they may be of a format that we don't know.
 */
export function* writeBackup(
  version: number,
  settings: BackupSettings,
  tables: Record<string, readonly unknown[]>,
): Generator<string> {
  yield `{"format":"${BACKUP_FORMAT}","version":${version},\n"settings":${canonical(settings)}`;
  for (const [name, rows] of Object.entries(tables)) {
    yield `,\n${JSON.stringify(name)}:[`;
    for (const [index, row] of rows.entries()) yield `${index > 0 ? ',' : ''}\n${canonical(row)}`;
    yield '\n]';
  }
  yield '}\n';
}
