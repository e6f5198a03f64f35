import type { Judge } from '../judge/judge';
import type { Lookup } from '../memory/record';
import { MemoryIndex } from '../recall/memory-index';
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
    await this.saved(edit);
    return kept;
  }
}
