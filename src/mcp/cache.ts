import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { TERMS_TAG } from '../lang/words';
import type { Entry } from '../merge/entry';
import { VECTOR_TAG } from '../models/catalog';
import { termsOf } from '../recall/memory-index';
import { quantise } from '../recall/vector-table';
import type { KnownPack, PackList } from '../sync/pack';
import { paced } from '../util/paced';
import { serial } from '../util/serial';
import { unlessMissing, writePrivate } from './files';
import type { LocalStore } from './local-store';

/** Another version of Node may cut Chinese into other words. */
const TERMS = `${TERMS_TAG} ${process.versions.icu}`;

interface Snapshot {
  termsTag: string;
  vectorTag: string;
  packs: KnownPack[];
  rows: { entry: Entry; terms?: string[]; vector?: Int8Array }[];
}

const cachePath = (home: string): string => join(home, 'cache-1.bin');

/**
 * The store as of some round, with the packs that it had merged, for a quick start. Each client runs a server of its
 * own, and any may replace the file: whatever a snapshot lacks is in the place or the outbox.
 */
export class Cache implements PackList {
  private readonly packs = new Map<string, KnownPack>();
  private readonly serially = serial();

  constructor(
    private readonly home: string,
    private readonly store: LocalStore,
  ) {}

  async load(): Promise<void> {
    const file = await readFile(cachePath(this.home)).catch(unlessMissing);
    const snapshot = file && readSnapshot(file);
    if (!snapshot) return;
    for (const { entry, terms, vector } of snapshot.rows) {
      this.store.load(entry, snapshot.termsTag === TERMS ? terms : undefined);
      if (vector && snapshot.vectorTag === VECTOR_TAG) this.store.index.setVector(entry.id, vector);
    }
    await this.put(snapshot.packs);
  }

  save(): Promise<void> {
    return this.serially(async () => {
      const { store } = this;
      // The packs first, so that the entries hold all that those do.
      const packs = await this.all();
      const rows: Snapshot['rows'] = [];
      await store.whileStill(async () => {
        for await (const entry of paced(await store.entries(await store.entryIds()))) {
          const vector = store.index.vector(entry.id);
          rows.push({
            entry,
            terms: entry.memory && termsOf(entry.memory),
            vector: vector && quantise(vector),
          });
        }
      });
      const snapshot: Snapshot = { termsTag: TERMS, vectorTag: VECTOR_TAG, packs, rows };
      await writePrivate(cachePath(this.home), serialize(snapshot));
    });
  }

  async all(): Promise<KnownPack[]> {
    return [...this.packs.values()];
  }

  async put(packs: KnownPack[]): Promise<void> {
    for (const pack of packs) this.packs.set(pack.name, pack);
  }

  async delete(names: string[]): Promise<void> {
    for (const name of names) this.packs.delete(name);
  }
}

function readSnapshot(file: Buffer): Snapshot | undefined {
  try {
    return deserialize(file);
  } catch {
    console.warn('The cache is damaged, and will be made again.');
    return undefined;
  }
}
