import { detect } from 'jschardet';
import { FileError } from '../faults';

/** What Excel and Notepad save in: the detector's name, and the browser's. Rarer ones win wrongly on short files. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'utf-16': 'utf-16le',
  'windows-1252': 'windows-1252',
  'windows-1251': 'windows-1251',
  gb18030: 'gb18030',
  big5: 'big5',
  cp932: 'shift_jis',
  cp949: 'euc-kr',
};
const SAMPLE_BYTES = 65_536;
const LAST_ASCII = 0x7f;

/** The encoding of a list. A long one is sampled where it stops being plain ASCII. */
export async function encodingOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const first = bytes.findIndex((byte) => byte > LAST_ASCII || byte === 0);
  if (first < 0) return 'utf-8';
  const start = Math.max(0, first - SAMPLE_BYTES / 2);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  const { encoding } = detect(sample, { detectEncodings: Object.keys(ENCODINGS) });
  const label = ENCODINGS[encoding?.toLowerCase() ?? ''];
  if (!label) throw new FileError({ cause: 'unknown-encoding' });
  // The detector has one name for both byte orders that begin with a mark.
  return label === 'utf-16le' && bytes[0] === 0xfe ? 'utf-16be' : label;
}
