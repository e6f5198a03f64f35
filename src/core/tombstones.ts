import { isBuried } from '../memory/erase';
import type { Source, Tombstone } from '../memory/record';

/** An account's tombstones, by the messages that they cover. */
export class Tombstones {
  private readonly byId = new Map<string, Tombstone>();
  private readonly idsByKey = new Map<string, Set<string>>();

  /** An undefined tombstone is lifted. */
  set(id: string, tombstone: Tombstone | undefined): void {
    if (!tombstone) {
      this.byId.delete(id);
      return;
    }
    this.byId.set(id, tombstone);
    for (const { key } of tombstone.sources)
      this.idsByKey.set(key, (this.idsByKey.get(key) ?? new Set()).add(id));
  }

  get(id: string): Tombstone | undefined {
    return this.byId.get(id);
  }

  /** Whether these words were deleted before. */
  covers(source: Pick<Source, 'key' | 'span'>): boolean {
    const ids = [...(this.idsByKey.get(source.key) ?? [])];
    return isBuried(
      source,
      ids.flatMap((id) => this.byId.get(id) ?? []),
    );
  }
}
