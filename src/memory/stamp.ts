/** A short fingerprint (FNV-1a), to notice that a text has changed without keeping a copy of it. */
export function stampOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
