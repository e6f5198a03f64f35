import { BlobReader, configure, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { checkSize, type Fault, FileError, LIMITS } from '../faults';

// The readers already run in a worker of their own.
configure({ useWebWorkers: false });

const WANTED =
  /(?:^|\/)(?:(?:conversations|memories|claude-mem)[^/]*|(?:conversations|memories)\/[^/]+)\.json$/i;
const USER_LIST = /(?:^|\/)users\.json$/i;
/** The shadow files that macOS adds to a zip. */
const RESOURCE_FORK = /(?:^|\/)(?:__MACOSX\/|\._)/;

/** What a zip with nothing to read is, by the first rule that one of its names meets. */
const OTHER_ZIPS: [RegExp, Fault][] = [
  [/^(?:\[Content_Types\]\.xml|mimetype|Index\/.*\.iwa)$/, { cause: 'office-file' }],
  [/\.zip$/i, { cause: 'nested-zip' }],
  [/(?:^|\/)(?:users|projects|projects\/[^/]+)\.json$/i, { cause: 'side-file' }],
];

export interface ZippedDocument {
  /** Unpacked, in bytes. */
  size: number;
  stream(): ReadableStream<Uint8Array>;
}

async function listFiles(zip: Blob): Promise<FileEntry[]> {
  const files: FileEntry[] = [];
  let declared = 0;
  const onprogress = (_listed: number, total: number) => {
    declared = total;
  };
  try {
    // Names are only matched, never used as paths.
    const reader = new ZipReader(new BlobReader(zip), { filenameValidation: 'tolerant' });
    for await (const entry of reader.getEntriesGenerator({ onprogress })) {
      if (declared > LIMITS.zipEntries)
        throw new FileError({ cause: 'too-many-files', limit: LIMITS.zipEntries });
      if (!entry.directory && !RESOURCE_FORK.test(entry.filename)) files.push(entry);
    }
  } catch (error) {
    throw error instanceof FileError ? error : new FileError({ cause: 'damaged-zip' });
  }
  return files;
}

/** zip.js fails an entry that unpacks to more than it declares, so the declared sizes can be trusted. */
function unpack(entry: FileEntry): ReadableStream<Uint8Array> {
  let fail: (error: FileError) => void;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({
    start(controller) {
      fail = (error) => controller.error(error);
    },
  });
  entry
    .getData(writable, { checkCrc32: true, preventClose: true })
    .then(() => writable.close())
    .catch(() => fail(new FileError({ cause: 'damaged-zip' })));
  return readable;
}

function toDocuments(entries: FileEntry[]): ZippedDocument[] {
  if (entries.some((entry) => entry.encrypted)) throw new FileError({ cause: 'encrypted-zip' });
  checkSize(
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
    LIMITS.jsonBytes,
  );
  return entries.map((entry) => ({ size: entry.uncompressedSize, stream: () => unpack(entry) }));
}

export const zippedUserLists = async (zip: Blob): Promise<ZippedDocument[]> =>
  toDocuments((await listFiles(zip)).filter((entry) => USER_LIST.test(entry.filename)));

/** The chats, memories and backups in a zip, at any depth. Nothing else in it is unpacked. */
export async function zippedDocuments(zip: Blob): Promise<ZippedDocument[]> {
  const files = await listFiles(zip);
  const wanted = files.filter((entry) => WANTED.test(entry.filename));
  if (wanted.length === 0) {
    const other = OTHER_ZIPS.find(([name]) => files.some((entry) => name.test(entry.filename)));
    throw new FileError(other?.[1] ?? { cause: 'no-export' });
  }
  return toDocuments(wanted);
}
