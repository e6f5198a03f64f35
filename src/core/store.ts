import type { Judge } from '../judge/judge';
import { isEqual } from '../memory/canonical';
import type { Lookup, Source } from '../memory/record';
import { type Entry, type Version, versionOf } from '../merge/entry';
import { versionAfter } from '../merge/stamping';
import { MemoryIndex } from '../recall/memory-index';
import { paced } from '../util/paced';
import { serial } from '../util/serial';
import { Edit } from './edit';
import { Tombstones } from './tombstones';
import { Verdicts } from './verdicts';

/** It may run more than once, so it must have no effect but through `edit`. */
type Plan<Result> = (edit: Edit) => Result | Promise<Result>;

/**
 * One account's memories, held in RAM. The engine's `Account` adds a database by overriding `loaded`, `save` and
 * `saved`.
 */
export class Store {
  readonly index = new MemoryIndex();
  readonly tombstones = new Tombstones();
  readonly lookup: Lookup = (id) => this.index.get(id);
  /** Each hears the ids under which a kept edit changed anything, and whether it was a merge. */
  readonly watchers = new Set<(ids: string[], isMerge: boolean) => void>();
  protected readonly serially = serial();

  constructor(readonly judge: Judge) {}

  /**
   * Runs `plan` with no other change under way, and keeps all that it did, or nothing. A plan that lacked verdicts
   * is rolled back. They are fetched with the store unlocked, and it runs again on the store as it is by then.
   */
  async mutate<Result>(plan: Plan<Result>): Promise<Result> {
    const verdicts = new Verdicts(this.judge);
    for (;;) {
      const kept = await this.serially(() => this.attempt(plan, verdicts));
      if (kept) return kept.result;
      await verdicts.fetch();
    }
  }

  /** Resolves once the index and the tombstones are filled. */
  async loaded(): Promise<void> {}

  /** Runs `read` with no change under way, so that it sees nothing that may yet be rolled back. */
  whileStill<Result>(read: () => Promise<Result>): Promise<Result> {
    return this.serially(() => this.loaded().then(read));
  }

  /** All that is held under each of these ids. Call it inside `mutate` or `whileStill`. */
  async entries(ids: readonly string[]): Promise<Entry[]> {
    const held = await this.besideMemories(ids);
    return ids.map((id, row) => ({
      ...held[row],
      id,
      memory: this.lookup(id),
      tombstone: this.tombstones.get(id),
    }));
  }

  /** The entries that an edit under way changes, as they were before it. */
  async entriesBefore(edit: Edit): Promise<Entry[]> {
    const { ids, originals } = edit;
    return (await this.entries(ids)).map((entry) =>
      originals.has(entry.id) ? { ...entry, memory: originals.get(entry.id) } : entry,
    );
  }

  /** Every id under which anything is held. */
  async entryIds(): Promise<string[]> {
    const memoryIds = [...this.index.all()].map(({ id }) => id);
    return [...new Set([...this.tombstones.ids(), ...(await this.versionIds()), ...memoryIds])];
  }

  /** The version and the example of each id, in a store that keeps those. */
  protected async besideMemories(_ids: readonly string[]): Promise<Partial<Entry>[]> {
    return [];
  }

  protected async versionIds(): Promise<string[]> {
    return [];
  }

  /** The versions for `save` to keep with an edit. An undefined one is erased. */
  protected async versionsAfter(edit: Edit): Promise<Map<string, Version | undefined>> {
    const versions = new Map<string, Version | undefined>();
    for await (const before of paced(await this.entriesBefore(edit))) {
      const { id } = before;
      const records = {
        memory: this.lookup(id),
        example: edit.examples.has(id) ? edit.examples.get(id) : before.example,
        tombstone: edit.tombstones.has(id) ? edit.tombstones.get(id) : before.tombstone,
      };
      const covering = (source: Source) => this.tombstones.covering(source);
      const version = versionAfter(edit.adopted.get(id) ?? before, records, covering);
      if (!isEqual(version, versionOf({ ...before, memory: undefined }))) versions.set(id, version);
    }
    return versions;
  }

  /** Makes an edit last. If it rejects, the edit is rolled back. */
  protected async save(_edit: Edit): Promise<void> {}

  /** Follows each edit that was kept. */
  protected async saved(_edit: Edit): Promise<void> {}

  private async attempt<Result>(plan: Plan<Result>, verdicts: Verdicts) {
    await this.loaded();
    const edit = new Edit(this.index, verdicts.of);
    let kept: { result: Result } | undefined;
    try {
      const result = await plan(edit);
      if (verdicts.areMissing) return undefined;
      await this.save(edit);
      kept = { result };
    } finally {
      if (!kept) edit.rollBack();
    }
    for (const [id, tombstone] of edit.tombstones) this.tombstones.set(id, tombstone);
    for (const watcher of this.watchers) watcher(edit.ids, edit.adopted.size > 0);
    await this.saved(edit);
    return kept;
  }
}
