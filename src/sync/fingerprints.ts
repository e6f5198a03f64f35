import type { Store } from '../core/store';
import { type Entry, isEmpty, shared } from '../merge/entry';
import { paced } from '../util/paced';
import { fingerprintOf } from './pack';

const ENTRIES_A_READ = 500;

export const inSlices = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, n) => items.slice(n * size, (n + 1) * size));

/** The fingerprint of each entry in a store. It is derived, so no crash can make it miss a change. */
export class Fingerprints {
  private readonly fingerprints = new Map<string, string>();
  private readonly changed = new Set<string>();
  private isListed = false;

  constructor(private readonly store: Store) {
    store.watchers.add(this.note);
  }

  close(): void {
    this.store.watchers.delete(this.note);
  }

  get hasChanged(): boolean {
    return !this.isListed || this.changed.size > 0;
  }

  async current(): Promise<ReadonlyMap<string, string>> {
    if (!this.isListed) this.note(await this.store.whileStill(() => this.store.entryIds()));
    this.isListed = true;
    for (const ids of inSlices([...this.changed], ENTRIES_A_READ)) {
      const entries = await this.store.whileStill(async () => {
        const read = await this.store.entries(ids);
        for (const id of ids) this.changed.delete(id);
        return read;
      });
      for await (const entry of paced(entries.map(shared))) {
        if (isEmpty(entry)) this.fingerprints.delete(entry.id);
        else this.fingerprints.set(entry.id, fingerprintOf(entry));
      }
    }
    return this.fingerprints;
  }

  async read(ids: readonly string[]): Promise<Entry[]> {
    const entries = await this.store.whileStill(() => this.store.entries(ids));
    return entries.map(shared).filter((entry) => !isEmpty(entry));
  }

  private readonly note = (ids: string[]): void => {
    for (const id of ids) this.changed.add(id);
  };
}
