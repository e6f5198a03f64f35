import { FileError } from '../faults';

export type FileKind = 'zip' | 'json' | 'table' | 'lines';

const SAMPLE_BYTES = 4096;
const TABLE_EXTENSIONS = new Set(['csv', 'tsv', 'tab']);
const LINE_EXTENSIONS = new Set(['', 'txt', 'text', 'md', 'markdown']);

const ZIP_START = /^PK(?:\cC\cD|\cE\cF|\cG\cH)/;
/** Narrow enough to leave out a list that opens with "[2026-01-02] …" or "[ ] …". */
const JSON_START = /^(?:\[\s*(?:[{"]|\[\s*[[{]|\]\s*$)|\{\s*["}])/;
const DOCUMENT_START = /^(?:%PDF-|\{\\rtf|<!doctype html|<html|<\?xml)/i;

const sample = async (blob: Blob): Promise<string> => new TextDecoder().decode(await blob.arrayBuffer());

/** Catches most cut-off downloads before any of the file is read. */
async function checkJsonEnd(file: File, opener: string): Promise<void> {
  const last = (await sample(file.slice(-SAMPLE_BYTES))).trimEnd().at(-1);
  if (last && last !== (opener === '[' ? ']' : '}')) throw new FileError({ cause: 'truncated' });
}

/** Goes by the content where that is telling, and otherwise by the name. */
export async function sniff(file: File): Promise<FileKind> {
  const extension = /\.([a-z]\w*)$/i.exec(file.name)?.[1]?.toLowerCase() ?? '';
  const head = (await sample(file.slice(0, SAMPLE_BYTES))).trimStart();
  if (!head && file.size <= SAMPLE_BYTES) throw new FileError({ cause: 'empty' });
  if (ZIP_START.test(head)) return 'zip';
  if (JSON_START.test(head)) {
    await checkJsonEnd(file, head.charAt(0));
    return 'json';
  }
  if (extension === 'zip') throw new FileError({ cause: 'damaged-zip' });
  const isText = extension === 'json' || TABLE_EXTENSIONS.has(extension) || LINE_EXTENSIONS.has(extension);
  if (!isText || DOCUMENT_START.test(head)) throw new FileError({ cause: 'unsupported' });
  if (extension === 'json') return 'json';
  return TABLE_EXTENSIONS.has(extension) ? 'table' : 'lines';
}
