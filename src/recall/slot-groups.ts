/** Slots by key. A key goes with its last slot, and a missing key is ignored. */
export class SlotGroups {
  private readonly groups = new Map<string, Set<number>>();

  add(key: string | undefined, slot: number): void {
    if (key) this.groups.set(key, (this.groups.get(key) ?? new Set<number>()).add(slot));
  }

  remove(key: string | undefined, slot: number): void {
    if (!key) return;
    const group = this.groups.get(key);
    group?.delete(slot);
    if (group?.size === 0) this.groups.delete(key);
  }

  get(key: string): Iterable<number> {
    return this.groups.get(key) ?? [];
  }

  keys(): string[] {
    return [...this.groups.keys()];
  }
}
