import { type Edit, UNDO_WINDOW_MS, type UndoStep } from '../core/edit';
import { clearExchanges } from '../core/exchange';
import type { Store } from '../core/store';
import { canonical, isEqual } from '../memory/canonical';
import { exampleOf } from '../memory/correction';
import { affirmedAt, isUseOrDrop } from '../memory/history';
import { reconsider } from '../memory/reconcile';
import type { Memory, MemoryEvent } from '../memory/record';
import { tombstoneOf } from '../memory/tombstone';
import { touch } from '../memory/touch';
import { standingDeletions } from '../merge/entry';
import { EngineError } from '../protocol/errors';
import type { UndoToken } from '../protocol/page';
import type { Unreconciled } from '../sync/replica';

/** Up to this many pairs are all compared. */
const MAX_PAIRS = 25;

/** Recent steps. They live in memory only, so that a deletion leaves no copy at rest. */
export class UndoLog {
  private readonly steps = new Map<UndoToken, UndoStep>();

  keep(token: UndoToken, step: UndoStep): void {
    this.steps.set(token, step);
    setTimeout(() => this.steps.delete(token), UNDO_WINDOW_MS);
  }

  clear(): void {
    this.steps.clear();
  }

  /** The memories that a recent step left other than it found them. */
  changedBy(token: UndoToken): string[] {
    const { before, after = [] } = this.steps.get(token) ?? {};
    return [...after].flatMap(([id, memory]) => (isUnchanged(before?.get(id), memory) ? [] : id));
  }

  /** Refuses once any of the step's memories has changed again, since that change would be lost. */
  async undo(token: UndoToken, edit: Edit, store: Store, now: number): Promise<Unreconciled | undefined> {
    const { lookup } = store;
    const step = this.steps.get(token);
    const hasChanged = ([id, after]: [string, Memory | undefined]) => !isUnchanged(lookup(id), after);
    if (!step || [...step.after].some(hasChanged) || (await isDeletedElsewhere(store, step))) {
      throw new EngineError('undo-expired');
    }
    edit.liftTombstones(step.tombstoneIds);
    edit.eraseExamples(step.exampleIds);
    for (const [id, before] of step.before) {
      const current = lookup(id);
      if (before) {
        const { events, updatedAt } = current ?? before;
        // Only the step's own events go: another device may have added some since.
        const isOwn = (event: MemoryEvent) => has(step.after.get(id), event) && !has(before, event);
        const patch = { events: events.filter((event) => isUseOrDrop(event) || !isOwn(event)) };
        edit.apply({ put: [touch({ ...before, updatedAt }, patch, now + 1)] });
        const example = step.exampleIds.includes(id) && exampleOf(before);
        if (example) edit.addExample(example);
      } else if (current) {
        edit.apply({ remove: [id], tombstones: [{ ...tombstoneOf(current, now), soft: true }] });
        clearExchanges(edit, [current]);
      }
    }
    return this.reconcileWithNewer(step, edit, now);
  }

  /**
   * Reconciles the memories that an undo brings back with those saved meanwhile. A deleted memory returns without
   * its vector, so with too many pairs to compare it is found by keywords alone. It then gives the two sides, which
   * must meet again once they have their vectors.
   */
  private reconcileWithNewer({ before, after, at }: UndoStep, edit: Edit, now: number) {
    const isBack = (id: string) => before.get(id)?.state === 'active' && after.get(id)?.state !== 'active';
    const back = [...before.keys()].filter(isBack);
    if (back.length === 0) return undefined;
    const laterSteps = [...this.steps.values()].filter((step) => step.at >= at);
    const wasAccepted = ({ id }: Memory) =>
      laterSteps.some((step) => step.before.get(id)?.state === 'pending');
    const hasComeSince = (memory: Memory) =>
      Math.max(memory.storedAt, affirmedAt(memory)) >= at || wasAccepted(memory);
    const newer = [...edit.index.all()].filter(
      (memory) => memory.state === 'active' && !before.has(memory.id) && hasComeSince(memory),
    );
    const isFew = back.length * newer.length <= MAX_PAIRS;
    for (const { id } of newer) {
      const memory = edit.lookup(id);
      if (memory?.state !== 'active') continue;
      const near = edit.comparer.neighbours(memory).filter((other) => isBack(other.memory.id));
      const others = isFew ? back.filter((id) => !near.some((other) => other.memory.id === id)) : [];
      const returned = [
        ...near,
        ...others.flatMap((id) => edit.lookup(id) ?? []).map((other) => ({ memory: other })),
      ];
      edit.apply(reconsider(memory, returned, now, edit.comparer, wasAccepted(memory)));
    }
    return isFew ? undefined : { arrived: back, own: newer.map(({ id }) => id) };
  }
}

const has = (memory: Memory | undefined, event: MemoryEvent) =>
  memory?.events.some((one) => isEqual(one, event));

/** Another device has deleted one of its memories too, which is not this step's to take back. */
async function isDeletedElsewhere(store: Store, { after, tombstoneIds }: UndoStep): Promise<boolean> {
  const own = new Set(tombstoneIds);
  const entries = await store.entries([...after.keys()]);
  return entries.some((entry) => standingDeletions(entry).length > (own.has(entry.id) ? 1 : 0));
}

/** Being sent is no change, and neither is an undo that brought a memory back to this state. */
function isUnchanged(current: Memory | undefined, after: Memory | undefined): boolean {
  const essence = (memory?: Memory) =>
    memory && canonical({ ...memory, events: [], updatedAt: 0, exchange: undefined });
  return current === after || essence(current) === essence(after);
}
