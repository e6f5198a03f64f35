import { FileError } from '../faults';
import type { ImportItem } from '../items';
import { asArray, asFields, countUnknownFields, type Fields } from '../read/values';
import { count, type Tally } from '../tally';
import { BACKUP_VERSION, TABLES } from './contents';
import { backupSchema } from './schema';

const ROWS_PER_PART = 200;
const BACKUP_FIELDS = new Set(Object.keys(backupSchema.shape));
const MEMORY_FIELDS = new Set(Object.keys(backupSchema.shape.memories.def.element.shape));

/** The whole backup is checked before any of it is yielded. */
export function* readBackup(record: Fields, tally: Tally): Generator<ImportItem> {
  if (typeof record.version === 'number' && record.version > BACKUP_VERSION) {
    throw new FileError({ cause: 'newer-backup', version: record.version });
  }
  const { data: backup, error } = backupSchema.safeParse(record);
  if (!backup) throw new FileError({ cause: 'invalid-backup', path: error.issues[0]?.path.join('.') ?? '' });

  countUnknownFields(record, BACKUP_FIELDS, tally);
  for (const memory of asArray(record.memories)) countUnknownFields(asFields(memory), MEMORY_FIELDS, tally);
  count(tally, 'backups');
  count(tally, 'backupMemories', backup.memories.length);
  yield { kind: 'backup', part: { settings: backup.settings } };
  for (const table of TABLES) {
    for (let start = 0; start < backup[table].length; start += ROWS_PER_PART) {
      yield { kind: 'backup', part: { [table]: backup[table].slice(start, start + ROWS_PER_PART) } };
    }
  }
  for (const chat of backup.chats ?? []) yield { kind: 'past-chat', chat };
}
