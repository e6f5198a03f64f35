/** A short fingerprint (FNV-1a), to notice that a text has changed without keeping a copy of it. */
export function checksum(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
