/** Words that no search of the disk can find. Each has a key of its own, which is deleted with it. */
interface Sealed {
  key: CryptoKey;
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

/** A plain string has been checked by the judge, or was stored by a build that sealed nothing. */
export type MaybeSealed = Sealed | string;

const CIPHER = 'AES-GCM';
const IV_BYTES = 12;

/** Neither this nor `unseal` may be awaited inside a transaction. */
export async function seal(text: string): Promise<MaybeSealed> {
  if (!text) return text;
  const key = await crypto.subtle.generateKey({ name: CIPHER, length: 256 }, false, ['encrypt', 'decrypt']);
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  // As JSON, so that half of a surrogate pair comes back as it was.
  const bytes = new TextEncoder().encode(JSON.stringify(text));
  return { key, iv, data: await crypto.subtle.encrypt({ name: CIPHER, iv }, key, bytes) };
}

export async function unseal(words: MaybeSealed): Promise<string> {
  if (typeof words === 'string') return words;
  const { key, iv, data } = words;
  return JSON.parse(new TextDecoder().decode(await crypto.subtle.decrypt({ name: CIPHER, iv }, key, data)));
}
