import type { Edit } from '../core/edit';
import { Store } from '../core/store';
import type { Example } from '../memory/record';
import { type Entry, type Version, versionOf } from '../merge/entry';

/** A store that keeps versions and examples too, all in RAM. */
export class LocalStore extends Store {
  private readonly versions = new Map<string, Version | undefined>();
  private readonly examples = new Map<string, Example | undefined>();

  /** Takes an entry as it was kept, before the store is used. `terms` are its memory's `termsOf`. */
  load(entry: Entry, terms?: string[]): void {
    const { id, memory, tombstone, example } = entry;
    if (memory) this.index.put(memory, terms);
    this.tombstones.set(id, tombstone);
    this.versions.set(id, versionOf(entry));
    this.examples.set(id, example);
  }

  protected override async besideMemories(ids: readonly string[]): Promise<Partial<Entry>[]> {
    return ids.map((id) => ({ ...this.versions.get(id), example: this.examples.get(id) }));
  }

  protected override async versionIds(): Promise<string[]> {
    return [...this.versions].flatMap(([id, version]) => (version ? id : []));
  }

  protected override async save(edit: Edit): Promise<void> {
    for (const [id, version] of await this.versionsAfter(edit)) this.versions.set(id, version);
    for (const [id, example] of edit.examples) this.examples.set(id, example);
    for (const id of edit.originals.keys()) if (!this.lookup(id)) this.examples.delete(id);
  }
}
