import type { Change, Lookup, Memory, Tombstone } from './record';
import { type NewEvent, touch } from './touch';

type Override = NonNullable<Memory['overriddenBy']>[number];

const without = (ids: string[], id: string): string[] => ids.filter((other) => other !== id);
const including = (ids: string[], id: string): string[] => [...without(ids, id), id];

/**
 * The edits of one operation, laid over the store. Every link is made and cut here, at both ends:
 * `successorId` mirrors `replaces`, and `conflicts` mirrors itself.
 */
export class Revision {
  private readonly written = new Map<string, Memory>();
  private readonly removed = new Set<string>();
  private readonly tombstones: Tombstone[] = [];

  constructor(
    private readonly lookup: Lookup,
    readonly now: number,
  ) {}

  /** For an operation that sees only some memories. Links to the rest are left as they are. */
  static over(memories: Memory[], now: number): Revision {
    const byId = new Map(memories.map((memory) => [memory.id, memory]));
    return new Revision((id) => byId.get(id), now);
  }

  readonly get: Lookup = (id) =>
    this.removed.has(id) ? undefined : (this.written.get(id) ?? this.lookup(id));

  /** For a memory that this operation knows to exist. */
  require(id: string): Memory {
    const memory = this.get(id);
    if (!memory) throw new Error(`Memory ${id} is not part of this change`);
    return memory;
  }

  put(memory: Memory): void {
    this.written.set(memory.id, memory);
  }

  update(id: string, patch: (memory: Memory) => Partial<Memory>, event?: NewEvent): void {
    const memory = this.get(id);
    if (memory) this.put(touch(memory, patch(memory), this.now, event));
  }

  /** Files `id` as history beneath `successorId`. A project's memory ends an account-wide one in that project only. */
  supersede(id: string, successorId: string, cause: 'superseded' | 'merged' = 'superseded'): void {
    const [own, projectId] = [this.get(id)?.projectId, this.get(successorId)?.projectId];
    if (projectId && !own) {
      this.override(id, { id: successorId, projectId });
      return;
    }
    if (own && !projectId) this.endOverrides(successorId, (by) => by.projectId === own);
    this.detach(id);
    this.clearConflicts(id);
    this.update(id, () => ({ state: 'superseded', successorId, review: undefined }), { kind: cause });
    this.update(successorId, ({ replaces }) => ({ replaces: including(replaces, id) }));
  }

  /** Cuts the link between `id` and its successor. The caller gives it a new state. */
  detach(id: string): void {
    const successorId = this.get(id)?.successorId;
    if (!successorId) return;
    this.update(successorId, ({ replaces }) => ({ replaces: without(replaces, id) }));
    this.update(id, () => ({ successorId: undefined }));
  }

  /** Makes `id` hold again where the matching memories had replaced it. */
  endOverrides(id: string, matches: (by: Override) => boolean): void {
    const all = this.get(id)?.overriddenBy ?? [];
    const left = all.filter((by) => !matches(by));
    if (left.length < all.length)
      this.update(id, () => ({ overriddenBy: left.length > 0 ? left : undefined }));
  }

  flag(id: string, otherId: string): void {
    this.update(id, ({ conflicts }) => ({ conflicts: including(conflicts, otherId) }));
    this.update(otherId, ({ conflicts }) => ({ conflicts: including(conflicts, id) }));
  }

  unflag(id: string, otherId: string): void {
    this.update(id, ({ conflicts }) => ({ conflicts: without(conflicts, otherId) }));
    this.update(otherId, ({ conflicts }) => ({ conflicts: without(conflicts, id) }));
  }

  /** The caller has found a place for its predecessors. */
  remove(id: string): void {
    this.detach(id);
    this.clearConflicts(id);
    this.written.delete(id);
    this.removed.add(id);
  }

  addTombstone(tombstone: Tombstone): void {
    this.tombstones.push(tombstone);
  }

  toChange(): Change {
    return { put: [...this.written.values()], remove: [...this.removed], tombstones: this.tombstones };
  }

  private override(id: string, by: Override): void {
    this.update(id, ({ overriddenBy = [] }) => ({
      overriddenBy: [...overriddenBy.filter((other) => other.id !== by.id), by],
    }));
    this.update(by.id, ({ overrides = [] }) => ({ overrides: including(overrides, id) }));
  }

  private clearConflicts(id: string): void {
    for (const otherId of this.get(id)?.conflicts ?? []) this.unflag(id, otherId);
  }
}
