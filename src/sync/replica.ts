import type { Edit } from '../core/edit';
import { mergeEntries } from '../core/merge-entries';
import type { Store } from '../core/store';
import { paced } from '../util/paced';
import { serial } from '../util/serial';
import { ErasedCopies } from './erased';
import { SyncError } from './fault';
import { Fingerprints, inSlices } from './fingerprints';
import type { Device, SyncedDevice } from './format';
import { type Keyring, keepKeys } from './keys';
import { deviceOfPack, newPackName } from './names';
import { fingerprintOf, type KnownPack, openPack, type Pack, type PackList, sealPack } from './pack';
import type { Place, PlacedFile } from './place';
import { ENTRIES_A_PACK, lackingIn, planWrites } from './plan';

/** An idle device says this often that it still syncs. */
const HEARTBEAT_MS = 3_600_000;
const READS_AT_ONCE = 4;

/** Memories that came from other devices, and those of this one that their writers had not seen. */
export interface Unreconciled {
  arrived: string[];
  own: string[];
}

export interface ReplicaParts {
  store: Store;
  place: Place;
  keyring: Keyring;
  device: Device;
  packs: PackList;
  /** Called inside the merge's plan, so that what it adds to `edit` lasts if the merge does. */
  onUnreconciled?(edit: Edit, sides: Unreconciled): void;
}

type ReadPack = Pack & PlacedFile;

async function knownPack({ name, size, device, at, entries }: ReadPack): Promise<KnownPack> {
  const held: KnownPack['held'] = {};
  for await (const entry of paced(entries)) held[entry.id] = fingerprintOf(entry);
  return { name, size, device, at, held };
}

/**
 * One device's part in a place. A round merges the packs that are new, writes what the place then lacks, and only
 * after that removes its own outdated packs. So it may be killed at any point, and nothing that is missing from the
 * place is ever taken for a deletion.
 */
export class Replica {
  private readonly fingerprints: Fingerprints;
  private readonly erased: ErasedCopies;
  private readonly serially = serial();
  private known: Map<string, KnownPack> | undefined;
  /** By name, the files that the last round couldn't read. */
  private unread = new Map<string, SyncError>();
  private isSettled = false;
  private isClosed = false;

  constructor(private readonly parts: ReplicaParts) {
    this.fingerprints = new Fingerprints(parts.store);
    this.erased = new ErasedCopies(parts.store);
  }

  /** Resolves once the round under way has stopped. No other starts. */
  close(): Promise<void> {
    this.isClosed = true;
    this.fingerprints.close();
    return this.serially(async () => {});
  }

  /** Rejects with a `SyncError`. If that is for a file that can't be read, all the rest has been done. */
  sync(): Promise<void> {
    return this.reportingUnread(() => this.round());
  }

  /** The first half of a round. */
  pullOnly(): Promise<void> {
    return this.reportingUnread(() => this.catchUp());
  }

  private reportingUnread(work: () => Promise<unknown>): Promise<void> {
    return this.serially(async () => {
      const unreadBefore = this.unread;
      await work();
      // Another device may be writing it this moment.
      for (const [name, error] of this.unread)
        if (error.fault.cause !== 'damaged' || unreadBefore.has(name)) throw error;
    });
  }

  /** Erases another device's files, once this one has written all that only they held. */
  removeDevice(id: string): Promise<void> {
    return this.serially(async () => {
      if (id === this.parts.device.id) throw new SyncError('internal', "A device can't remove itself.");
      this.isSettled = false;
      await this.round(id);
    });
  }

  /** The latest first. One whose files can't be read has no name. */
  async devices(): Promise<SyncedDevice[]> {
    const devices = new Map<string, SyncedDevice>();
    for (const { device, at } of [...(await this.knownPacks()).values()].sort((a, b) => b.at - a.at))
      if (!devices.has(device.id)) devices.set(device.id, { ...device, syncedAt: at });
    for (const id of [...this.unread.keys()].flatMap((name) => deviceOfPack(name) ?? []))
      if (!devices.has(id)) devices.set(id, { id, name: '', syncedAt: 0 });
    return [...devices.values()];
  }

  private async knownPacks(): Promise<Map<string, KnownPack>> {
    this.known ??= new Map((await this.parts.packs.all()).map((pack) => [pack.name, pack]));
    return this.known;
  }

  /** Merges what is new, and gives the names of all the packs there. */
  private async catchUp(): Promise<string[]> {
    const { place, keyring } = this.parts;
    this.requireOpen();
    const listed = await place.list();
    await keepKeys(place, listed, keyring);
    const files = new Map(listed.filter(({ name }) => deviceOfPack(name)).map((file) => [file.name, file]));
    const known = await this.knownPacks();
    const lost = [...known.values()].filter(({ name, size }) => files.get(name)?.size !== size);
    await this.forget(lost.map(({ name }) => name));
    await this.pull([...files.keys()].filter((name) => !known.has(name)));
    return [...files.keys()];
  }

  private async round(leavingId?: string): Promise<void> {
    const { device } = this.parts;
    const names = await this.catchUp();
    const isOf = (id: string | undefined) => (name: string) => deviceOfPack(name) === id;
    const isNewer = (name: string) => this.unread.get(name)?.fault.cause === 'newer-format';
    const leaving = names.filter(isOf(leavingId));
    const newer = leaving.find(isNewer);
    if (newer) throw new SyncError('newer-format', newer);
    await this.push(leaving);
    const ownDamaged = [...this.unread.keys()].filter(isOf(device.id)).filter((name) => !isNewer(name));
    await this.erase([...ownDamaged, ...leaving]);
  }

  private async pull(names: string[]): Promise<void> {
    const { store, onUnreconciled } = this.parts;
    const packs = await this.readPacks(names);
    const arriving = packs.flatMap((pack) => pack.entries);
    const returning = this.erased.dueWith(arriving);
    const entries = [...arriving, ...returning];
    if (entries.length > 0) {
      this.isSettled = false;
      const unwritten = onUnreconciled && (await this.unwrittenIds());
      const replaced = await store.mutate(async (edit) => {
        this.requireOpen();
        const before = await mergeEntries(store, edit, entries);
        if (!onUnreconciled) return before;
        const sides = this.unreconciledIn(edit, packs, new Set(unwritten));
        if (sides.arrived.length > 0 && sides.own.length > 0) onUnreconciled(edit, sides);
        return before;
      });
      this.erased.keep([...replaced, ...arriving]);
    }
    this.erased.release(returning);
    for (const pack of packs) await this.remember(pack);
  }

  private async unwrittenIds(): Promise<string[]> {
    return lackingIn([...(await this.knownPacks()).values()], await this.fingerprints.current());
  }

  private async readPacks(names: string[]): Promise<ReadPack[]> {
    const { place, keyring } = this.parts;
    const packs: ReadPack[] = [];
    const unread = new Map<string, SyncError>();
    const read = async (name: string) => {
      const before = this.unread.get(name);
      if (before?.fault.cause === 'newer-format') return unread.set(name, before);
      const file = await place.read(name);
      if (!file) return undefined;
      return openPack(name, file, keyring).then(
        (pack) => packs.push({ ...pack, name, size: file.length }),
        (error) => unread.set(name, error),
      );
    };
    for (const some of inSlices(names, READS_AT_ONCE)) await Promise.all(some.map(read));
    this.unread = unread;
    return packs;
  }

  /** A writer has compared its memories with all that it had seen. The clock that tells what it hadn't is ours. */
  private unreconciledIn(
    { originals, lookup, index }: Edit,
    packs: Pack[],
    unwritten: Set<string>,
  ): Unreconciled {
    const hasArrived = (id: string) => {
      const [was, is] = [originals.get(id), lookup(id)];
      if (!originals.has(id) || !is) return false;
      return was?.text !== is.text || (is.state === 'active' && was.state !== 'active');
    };
    const bringing = packs.filter(({ entries }) => entries.some(({ id }) => hasArrived(id)));
    const seenUpTo = Math.min(Date.now(), ...bringing.map(({ seen }) => seen[this.parts.device.id] ?? 0));
    const own = [...index.all()].filter(
      ({ id, updatedAt }) => !hasArrived(id) && (updatedAt >= seenUpTo || unwritten.has(id)),
    );
    return { arrived: [...originals.keys()].filter(hasArrived), own: own.map(({ id }) => id) };
  }

  /** `leaving` are packs that are about to go, and so hold nothing. */
  private async push(leaving: string[]): Promise<void> {
    const { place, keyring, device } = this.parts;
    const at = Date.now();
    const packs = [...(await this.knownPacks()).values()].filter(({ name }) => !leaving.includes(name));
    const own = packs.filter(({ name }) => deviceOfPack(name) === device.id);
    const isRecent = (pack: KnownPack) =>
      Math.abs(at - pack.at) < HEARTBEAT_MS && pack.device.name === device.name;
    if (this.isSettled && !this.fingerprints.hasChanged && own.some(isRecent)) return;

    this.isSettled = false;
    const others = packs.filter((pack) => !own.includes(pack));
    const { write, retire } = await planWrites(own, others, await this.fingerprints.current());
    const slices = inSlices(write, ENTRIES_A_PACK);
    if (slices.length === 0 && !own.some((pack) => isRecent(pack) && !retire.includes(pack))) slices.push([]);
    const seen = Object.fromEntries((await this.devices()).map(({ id, syncedAt }) => [id, syncedAt]));
    for (const ids of slices) {
      this.requireOpen();
      const pack = { device, at, seen, entries: await this.fingerprints.read(ids) };
      const [name, file] = [newPackName(device.id), await sealPack(pack, keyring)];
      await place.write(name, file);
      await this.remember({ ...pack, name, size: file.length });
    }
    const heartbeats = slices.length > 0 ? own.filter(({ held }) => Object.keys(held).length === 0) : [];
    await this.erase([...new Set([...retire, ...heartbeats])].map(({ name }) => name));
    this.isSettled = true;
  }

  private async erase(names: string[]): Promise<void> {
    for (const name of names) {
      await this.parts.place.remove(name);
      this.unread.delete(name);
      await this.forget([name]);
    }
  }

  private async remember(read: ReadPack): Promise<void> {
    const pack = await knownPack(read);
    await this.parts.packs.put([pack]);
    this.known?.set(pack.name, pack);
    this.isSettled = false;
  }

  private async forget(names: string[]): Promise<void> {
    if (names.length === 0) return;
    this.isSettled = false;
    await this.parts.packs.delete(names);
    for (const name of names) this.known?.delete(name);
  }

  private requireOpen(): void {
    if (this.isClosed) throw new SyncError('internal', 'Sync has been turned off.');
  }
}
