import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Decrypter, Encrypter, identityToRecipient } from 'age-encryption';
import * as z from 'zod/mini';
import { canonical } from '../memory/canonical';
import { isUseOrDrop } from '../memory/history';
import type { Entry } from '../merge/entry';
import { usesIn } from '../merge/join';
import { entrySchema } from '../transfer/backup/schema';
import { SyncError } from './fault';
import { type Device, SYNC_VERSION } from './format';
import type { Keyring } from './keys';
import type { Bytes, PlacedFile } from './place';

const PACK_FORMAT = 'claude-mem-sync';
const HASH_LENGTH = 16;

/** One file of a place: whole entries, as one device held them. */
export interface Pack {
  device: Device;
  at: number;
  /** By device, the `at` of the latest pack of its that this one's writer had merged. */
  seen: Record<string, number>;
  entries: Entry[];
}

/** A pack that this device has merged or written. It holds no memory's text. */
export interface KnownPack extends PlacedFile, Pick<Pack, 'device' | 'at'> {
  /** The fingerprint of each entry, by id. */
  held: Record<string, string>;
}

export interface PackList {
  all(): Promise<KnownPack[]>;
  put(packs: KnownPack[]): Promise<void>;
  delete(names: string[]): Promise<void>;
}

const packSchema = z.object({
  format: z.literal(PACK_FORMAT),
  version: z.literal(SYNC_VERSION),
  device: z.object({ id: z.string(), name: z.string() }),
  at: z.number(),
  seen: z.record(z.string(), z.number()),
  entries: z.array(entrySchema),
});

const hash = (value: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(canonical(value)))).slice(0, HASH_LENGTH);

/** Equal for equal entries. Its uses are hashed apart: see `differsInUsesOnly`. */
export function fingerprintOf(entry: Entry): string {
  const { memory } = entry;
  const uses = usesIn(memory?.events ?? []);
  if (!memory || uses.length === 0) return hash(entry);
  const events = memory.events.filter((event) => !isUseOrDrop(event));
  return hash({ ...entry, memory: { ...memory, events } }) + hash(uses);
}

export const differsInUsesOnly = (a: string, b = ''): boolean => b.startsWith(a.slice(0, HASH_LENGTH));

const piped = (data: BlobPart, through: CompressionStream | DecompressionStream) =>
  new Response(new Blob([data]).stream().pipeThrough(through));

export async function sealPack(pack: Pack, { keys }: Keyring): Promise<Bytes> {
  const text = JSON.stringify({ format: PACK_FORMAT, version: SYNC_VERSION, ...pack });
  const encrypter = new Encrypter();
  for (const { identity } of keys) encrypter.addRecipient(await identityToRecipient(identity));
  const zipped = await piped(text, new CompressionStream('gzip')).arrayBuffer();
  return (await encrypter.encrypt(new Uint8Array(zipped))) as Bytes;
}

export async function openPack(name: string, file: Bytes, { keys }: Keyring): Promise<Pack> {
  const decrypter = new Decrypter();
  for (const { identity } of keys) decrypter.addIdentity(identity);
  const zipped = await decrypter.decrypt(file).catch(() => Promise.reject(new SyncError('damaged', name)));
  // It is as one of the user's devices wrote it, so what can't be read from here on is of a later version.
  const pack = await piped(zipped as Bytes, new DecompressionStream('gzip'))
    .json()
    .catch(() => undefined);
  if (!packSchema.safeParse(pack).success) throw new SyncError('newer-format', name);
  // Not the schema's copy, which lacks the fields that this version doesn't know.
  return pack;
}
