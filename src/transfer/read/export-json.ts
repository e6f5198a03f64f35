import { BACKUP_FORMAT } from '../backup/contents';
import { readBackup } from '../backup/read';
import { FileError } from '../faults';
import type { ImportItem } from '../items';
import { count, type Tally } from '../tally';
import { readChatGptChat } from './chatgpt-chat';
import { readClaudeChat } from './claude-chat';
import { MEMORY_FIELDS, readClaudeMemories } from './claude-memories';
import { readOtherTool, unwrappedRecords } from './other-tools';
import { ownerOf } from './people';
import { asArray, asFields, asId, type Fields, isFields } from './values';

/** A file whose first records are all strange is refused without reading on. */
const STRANGE_RECORDS_BEFORE_REFUSAL = 100;
const MAX_MANIFEST_FILES = 200;
const USEFUL_PART = /conversations|memories/i;
/** Found in the accounts and projects of an export. */
const SIDE_FIELDS = ['email_address', 'full_name', 'prompt_template', 'docs', 'chatgpt_plus_user'];

function filesToDownload(manifest: Fields): string[] {
  const parts = asArray(manifest.data_files).slice(0, MAX_MANIFEST_FILES).map(asFields);
  const useful = parts.filter((part) => USEFUL_PART.test(`${asId(part.category)} ${asId(part.filename)}`));
  return (useful.length > 0 ? useful : parts).flatMap((part) => asId(part.filename) ?? []);
}

const isClaudeMemory = (record: Fields): boolean =>
  Object.keys(record).some((name) => MEMORY_FIELDS.has(name));

/** A record is known by its shape, since people rename files. */
function readRecord(
  record: Fields,
  tally: Tally,
  seenInstructions: Set<string>,
): Iterable<ImportItem> | undefined {
  if ('chat_messages' in record) {
    const chat = readClaudeChat(record, tally);
    return chat && [chat];
  }
  if (isFields(record.mapping)) return readChatGptChat(record, tally, seenInstructions);
  if (record.format === BACKUP_FORMAT) return readBackup(record, tally);
  if (Array.isArray(record.data_files))
    throw new FileError({ cause: 'manifest', files: filesToDownload(record) });
  if (isClaudeMemory(record)) return readClaudeMemories(record, tally);
  const notes = readOtherTool(record);
  if (!notes) count(tally, 'unreadable');
  return notes;
}

/** Where several people's words are mixed, a chat or memory that names no owner is nobody's to take. */
function isAnothers(record: Fields, personId: string | undefined): boolean {
  const isOwned = 'chat_messages' in record || 'memory' in record || isClaudeMemory(record);
  return personId !== undefined && isOwned && ownerOf(record) !== personId;
}

/** Reads one JSON document of an export, or a backup. Given a person, it reads only their part. */
export async function* readExportJson(
  chunks: AsyncIterable<string>,
  tally: Tally,
  personId?: string,
): AsyncGenerator<ImportItem> {
  const seenInstructions = new Set<string>();
  let recognised = false;
  let isSideFile = false;
  let strange = 0;
  for await (const record of unwrappedRecords(chunks)) {
    const isSkipped = isAnothers(record, personId);
    if (isSkipped) count(tally, 'otherPeople');
    const items = isSkipped ? [] : readRecord(record, tally, seenInstructions);
    if (items) {
      recognised = true;
      yield* items;
    } else if (!recognised) {
      isSideFile ||= SIDE_FIELDS.some((name) => name in record);
      if (++strange === STRANGE_RECORDS_BEFORE_REFUSAL) break;
    }
  }
  if (!recognised && strange > 0) throw new FileError({ cause: isSideFile ? 'side-file' : 'unknown-json' });
}
