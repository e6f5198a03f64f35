import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { noteUnreconciled, reconcileSynced } from '../../../src/engine/sync/reconcile';
import { shared } from '../../../src/merge/entry';
import { SyncError } from '../../../src/sync/fault';
import { unlockOrBegin } from '../../../src/sync/keys';
import { deviceOfPack, newId } from '../../../src/sync/names';
import { fingerprintOf, openPack } from '../../../src/sync/pack';
import { Replica } from '../../../src/sync/replica';
import { start } from '../transfer/importing';

export const PASSPHRASE = 'correct horse battery';
/** The tests needn't be slow to guess. */
export const WORK_FACTOR = 2;

/** A place in memory. `failure` may refuse a request, or cut a write short. */
export class FakePlace {
  files = new Map();
  requests = [];
  failure = undefined;

  private ask(method, name, bytes) {
    this.requests.push({ method, name, size: bytes?.length ?? 0 });
    const cause = this.failure?.(method, name, bytes);
    if (cause) throw new SyncError(cause);
  }

  async list() {
    this.ask('list');
    return [...this.files].map(([name, { length }]) => ({ name, size: length }));
  }

  async read(name) {
    this.ask('read', name);
    return this.files.get(name);
  }

  async write(name, bytes) {
    this.ask('write', name, bytes);
    this.files.set(name, bytes);
  }

  async remove(name) {
    this.ask('remove', name);
    this.files.delete(name);
  }

  get packNames() {
    return [...this.files.keys()].filter(deviceOfPack);
  }

  /** All that somebody with the key could read. */
  async words(keyring) {
    const packs = this.packNames.map((name) => openPack(name, this.files.get(name), keyring));
    return JSON.stringify(await Promise.all(packs));
  }
}

/** A real engine on a place, whose rounds the test runs. Each has a database, and so an account id, of its own. */
export async function deviceOn(place, keyring, { id = newId(), accountId = undefined } = {}) {
  const running = await start(accountId);
  const { account, api } = running;
  const replica = new Replica({
    store: account,
    packs: account.packs,
    place,
    keyring,
    device: { id, name: 'A device' },
    onUnreconciled: (edit, sides) => noteUnreconciled(account, edit, sides),
  });
  const inAccount = { accountId: running.accountId };
  const entries = async () => (await account.entries((await account.entryIds()).sort())).map(shared);
  return {
    ...running,
    id,
    replica,
    entries,
    fingerprints: async () => (await entries()).map((entry) => `${entry.id} ${fingerprintOf(entry)}`),
    sync: () => replica.sync().then(() => reconcileSynced(account)),
    save: (text) => api.addMemory({ ...inAccount, text }),
    change: (memory, patch) => api.updateMemories({ ...inAccount, ids: [memory.id], patch }),
    delete: (memory) => api.deleteMemories({ ...inAccount, ids: [memory.id] }),
    undo: (token) => api.undoChange({ ...inAccount, token }),
    /** Another engine on the same database, as after a kill. */
    restart: () => deviceOn(place, keyring, { id, ...inAccount }),
  };
}

export async function devices(count = 2) {
  // Every engine opens all the accounts that it finds, so the earlier tests' must go.
  globalThis.indexedDB = Dexie.dependencies.indexedDB = new IDBFactory();
  const place = new FakePlace();
  const keyring = await unlockOrBegin(place, PASSPHRASE, 'account', WORK_FACTOR);
  const all = [];
  while (all.length < count) all.push(await deviceOn(place, keyring));
  return { place, keyring, all, a: all[0], b: all[1], c: all[2], join: () => deviceOn(place, keyring) };
}

/** Lets every device sync until a whole turn has changed nothing in the place. */
export async function settle(place, all) {
  for (let turn = 0, quiet = 0; quiet < 2; turn++) {
    if (turn > 12) throw new Error('The devices never settle.');
    const before = [...place.files.keys()].join();
    for (const device of all) await device.sync().catch((error) => turn > 1 && Promise.reject(error));
    quiet = before === [...place.files.keys()].join() ? quiet + 1 : 0;
  }
}
