import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const SAMPLES = 32;
const SAMPLE_BYTES = 64 * 1024;

/**
 * Identifies a file, or one person's part of it, by content. Up to 2 MB every byte counts; beyond, evenly spread
 * samples do.
 */
export async function fingerprint(file: Blob, personId = ''): Promise<string> {
  const hash = sha256.create().update(utf8ToBytes(`${file.size}${personId}`));
  const step = Math.max(SAMPLE_BYTES, Math.ceil((file.size - SAMPLE_BYTES) / (SAMPLES - 1)));
  for (let start = 0; start < file.size; start += step) {
    hash.update(new Uint8Array(await file.slice(start, start + SAMPLE_BYTES).arrayBuffer()));
  }
  return bytesToHex(hash.digest()).slice(0, 32);
}
