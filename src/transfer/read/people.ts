import { unwrappedRecords } from './other-tools';
import { sniff } from './sniff';
import { decode } from './text';
import { asFields, asId, type Fields } from './values';
import { zippedDocuments, zippedUserLists } from './zip';

/** Someone whose words are in an export. A Team owner's export has every member's. */
export interface Person {
  id: string;
  /** From `users.json`, if that was picked. */
  name?: string;
  /** The title of one of their chats, to know them by when there is no name. */
  chatTitle?: string;
}

/** Whose chat or memory a record of Claude's export or of mem0 is. */
export const ownerOf = (record: Fields): string | undefined =>
  asId(asFields(record.account).uuid) ??
  asId(record.account_uuid) ??
  ('memory' in record ? asId(record.user_id) : undefined);

function personIn(record: Fields): Person | undefined {
  const name = [record.full_name, record.email_address].flatMap((part) => asId(part) ?? []).join(', ');
  const id = name ? asId(record.uuid) : ownerOf(record);
  return id ? { id, name: name || undefined, chatTitle: asId(record.name ?? record.memory) } : undefined;
}

async function documentsOf(file: File, within: typeof zippedDocuments) {
  const format = await sniff(file);
  if (format === 'zip') return within(file);
  return format === 'json' ? [file] : [];
}

/** Everyone in the files, which are the parts of one export or of several. */
export async function findPeople(files: readonly File[]): Promise<Person[]> {
  const people = new Map<string, Person>();
  async function survey(file: File, within: typeof zippedDocuments): Promise<void> {
    for (const document of await documentsOf(file, within)) {
      for await (const fields of unwrappedRecords(decode(document.stream()))) {
        // ChatGPT's export is one person's.
        if ('mapping' in fields) return;
        const found = personIn(fields);
        if (!found) continue;
        const known = people.get(found.id);
        const { id, name = known?.name, chatTitle = known?.chatTitle } = found;
        people.set(id, { id, name, chatTitle });
      }
    }
  }
  for (const file of files) {
    // A fault is reported when the file is read, and that reading stops at the same place.
    await survey(file, zippedDocuments).catch(() => {});
    if (/\.zip$/i.test(file.name)) await survey(file, zippedUserLists).catch(() => {});
  }
  return [...people.values()];
}
