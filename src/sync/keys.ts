import { Decrypter, Encrypter, generateX25519Identity } from 'age-encryption';
import * as z from 'zod/mini';
import { SyncError } from './fault';
import { MIN_PASSPHRASE_LENGTH, SYNC_VERSION } from './format';
import { deviceOfPack, idOfKey, keyName, newId } from './names';
import type { Bytes, Place, PlacedFile } from './place';

const KEY_FORMAT = 'claude-mem-sync-key';
/** age's default: about a second and 256 MB for each guess. */
const WORK_FACTOR = 18;

/** A place's secret, which a device keeps instead of the passphrase. */
export interface Key {
  id: string;
  identity: string;
  /** The key's file, to put back if the place loses it. */
  file: number[];
}

/** There is one key, unless two devices each began the place before they saw the other. */
export interface Keyring {
  accountId: string;
  keys: Key[];
}

const keySchema = z.object({
  format: z.literal(KEY_FORMAT),
  version: z.literal(SYNC_VERSION),
  accountId: z.string(),
  identity: z.string(),
});

/** Keyboards differ in how they compose an accent. */
const normalised = (passphrase: string): string => passphrase.normalize('NFC');

/** Undefined if the file is damaged. */
async function openKey(file: Bytes, passphrase: string) {
  const decrypter = new Decrypter();
  decrypter.addPassphrase(normalised(passphrase));
  const text = await decrypter.decrypt(file, 'text').catch((error: Error) => {
    if (error.message.startsWith('no identity matched')) throw new SyncError('wrong-passphrase');
  });
  if (!text) return undefined;
  const { data } = keySchema.safeParse(JSON.parse(text));
  if (!data) throw new SyncError('newer-format');
  return data;
}

/** Opens the place's keys. Undefined if nobody has begun it. It writes nothing. */
export async function unlock(place: Place, passphrase: string): Promise<Keyring | undefined> {
  const names = (await place.list()).map(({ name }) => name).sort();
  const keys = new Map<string, Key>();
  const accountIds = new Set<string>();
  for (const name of names) {
    const id = idOfKey(name);
    const file = id && !keys.has(id) && (await place.read(name));
    const opened = file && (await openKey(file, passphrase));
    if (!opened) continue;
    keys.set(id, { id, identity: opened.identity, file: [...file] });
    accountIds.add(opened.accountId);
  }
  const [accountId] = accountIds;
  if (accountIds.size > 1) throw new SyncError('other-account');
  if (accountId !== undefined) return { accountId, keys: [...keys.values()] };
  if (names.some(deviceOfPack)) throw new SyncError('no-key');
  return undefined;
}

/** Opens the place for this account, and begins it if it is empty. */
export async function unlockOrBegin(
  place: Place,
  passphrase: string,
  accountId: string,
  workFactor = WORK_FACTOR,
): Promise<Keyring> {
  const leftovers = (await place.list()).filter(({ name }) => idOfKey(name));
  const found = await unlock(place, passphrase);
  if (found && found.accountId !== accountId) throw new SyncError('other-account');
  if (found) return found;
  if ([...passphrase].length < MIN_PASSPHRASE_LENGTH) throw new SyncError('short-passphrase');

  // These are damaged, by a beginning that was cut short. No pack depends on them.
  for (const { name } of leftovers) await place.remove(name);
  const [id, identity] = [newId(), await generateX25519Identity()];
  const encrypter = new Encrypter();
  encrypter.setPassphrase(normalised(passphrase));
  encrypter.setScryptWorkFactor(workFactor);
  const file = await encrypter.encrypt(
    JSON.stringify({ format: KEY_FORMAT, version: SYNC_VERSION, accountId, identity }),
  );
  await place.write(keyName(id), file as Bytes);
  return { accountId, keys: [{ id, identity, file: [...file] }] };
}

/** Refuses a place that has been begun anew, and puts back a key that it has lost. */
export async function keepKeys(place: Place, files: PlacedFile[], { keys }: Keyring): Promise<void> {
  const isForeign = (id: string | undefined) => id !== undefined && !keys.some((key) => key.id === id);
  const foreign = files.find(({ name }) => isForeign(idOfKey(name)));
  if (foreign) throw new SyncError('other-key', foreign.name);
  for (const { id, file } of keys) {
    const isWhole = files.some(({ name, size }) => name === keyName(id) && size === file.length);
    if (!isWhole) await place.write(keyName(id), new Uint8Array(file));
  }
}
