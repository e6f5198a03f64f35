import { UNDO_WINDOW_MS } from '../core/edit';
import type { Store } from '../core/store';
import type { Entry } from '../merge/entry';

/** An undo needs time to arrive, too. */
const KEPT_MS = 2 * UNDO_WINDOW_MS;

/**
 * The copies that a deletion beat in a merge. They may hold changes that the deleting device never had, which its
 * undo must not lose. Like the undo itself they live in RAM only, so that a deletion leaves no copy at rest.
 */
export class ErasedCopies {
  private kept: { copy: Entry; at: number }[] = [];

  constructor(private readonly store: Store) {}

  /** After a merge, keeps those of its copies that it left deleted. */
  keep(copies: Entry[]): void {
    const at = performance.now();
    for (const copy of copies)
      if (copy.memory && this.store.tombstones.get(copy.id)) this.kept.push({ copy, at });
  }

  /** Those to merge again, since their memory is back, or may be with `arriving`. */
  dueWith(arriving: Entry[]): Entry[] {
    const alive = new Set(arriving.flatMap(({ id, memory }) => (memory ? id : [])));
    return this.kept.flatMap(({ copy }) => (alive.has(copy.id) || this.store.lookup(copy.id) ? copy : []));
  }

  /** Lets go of the copies that are too old, and of those `merged` ones whose memory is back. */
  release(merged: Entry[]): void {
    const back = new Set(merged.filter(({ id }) => this.store.lookup(id)));
    this.kept = this.kept.filter(({ copy, at }) => !back.has(copy) && performance.now() - at < KEPT_MS);
  }
}
