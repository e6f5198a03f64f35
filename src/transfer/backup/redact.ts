import { redact } from '../../extract/secrets';
import { isFields } from '../read/values';
import type { BackupPart } from './contents';

/** The fields of a backup's records that hold the user's words. */
const WORDS = new Set(['text', 'quote', 'before', 'corrected', 'subject', 'label', 'topic', 'role']);

async function redactWithin(value: unknown, isWords: boolean): Promise<unknown> {
  if (typeof value === 'string') return isWords ? redact(value) : value;
  if (Array.isArray(value)) return Promise.all(value.map((item) => redactWithin(item, isWords)));
  if (!isFields(value)) return value;
  const fields = Object.entries(value).map(async ([name, inner]) => [
    name,
    await redactWithin(inner, WORDS.has(name)),
  ]);
  return Object.fromEntries(await Promise.all(fields));
}

/** A backup of ours holds no secret, so this changes only one that was edited. */
export const redactBackupPart = (part: BackupPart) => redactWithin(part, false) as Promise<BackupPart>;
