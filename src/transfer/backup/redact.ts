import { redact } from '../../judge/exact/secrets';
import { isFields } from '../read/values';
import type { BackupPart } from './contents';

/** The fields of a backup's records that hold the user's words. */
const WORDS = new Set([
  'text',
  'quote',
  'before',
  'after',
  'reply',
  'aliases',
  'corrected',
  'subject',
  'context',
  'earlierSubjects',
  'label',
  'topic',
  'role',
]);

function redactWithin(value: unknown, isWords: boolean): unknown {
  if (typeof value === 'string') return isWords ? redact(value) : value;
  if (Array.isArray(value)) return value.map((item) => redactWithin(item, isWords));
  if (!isFields(value)) return value;
  const fields = Object.entries(value).map(([name, inner]) => [name, redactWithin(inner, WORDS.has(name))]);
  return Object.fromEntries(fields);
}

/** A backup of ours holds no secret, so this changes only one that was edited. */
export const redactBackupPart = (part: BackupPart) => redactWithin(part, false) as BackupPart;
