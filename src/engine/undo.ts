import type { Lookup, Memory } from '../memory/record';
import { touch } from '../memory/touch';
import { EngineError } from '../protocol/errors';
import type { UndoToken } from '../protocol/page';
import type { Edit, Step } from './edit';

export const UNDO_WINDOW_MS = 10 * 60_000;

/** Recent steps. They live in memory only, so that a deletion leaves no copy at rest. */
export class UndoLog {
  private readonly steps = new Map<UndoToken, Step>();

  keep(token: UndoToken, step: Step): void {
    this.steps.set(token, step);
    setTimeout(() => this.steps.delete(token), UNDO_WINDOW_MS);
  }

  clear(): void {
    this.steps.clear();
  }

  /** Refuses once any of the step's memories has changed again, since that change would be lost. */
  undo(token: UndoToken, edit: Edit, lookup: Lookup, now: number): void {
    const step = this.steps.get(token);
    if (!step || [...step.after].some(([id, after]) => !isUnchanged(lookup(id), after))) {
      throw new EngineError('undo-expired');
    }
    edit.liftTombstones(step.tombstoneIds);
    edit.eraseExamples(step.exampleIds);
    for (const [id, before] of step.before) {
      const current = lookup(id);
      if (before) {
        const usesSince = current?.events.slice(step.after.get(id)?.events.length).filter(isUse) ?? [];
        const updatedAt = current?.updatedAt ?? before.updatedAt;
        edit.apply({
          put: [touch({ ...before, updatedAt }, { events: [...before.events, ...usesSince] }, now + 1)],
        });
      } else if (current) {
        const sources = current.sources.map(({ key, span }) => ({ key, span }));
        edit.apply({ remove: [id], tombstones: [{ id, at: now, sources }] });
      }
    }
  }
}

const isUse = ({ kind }: Memory['events'][number]): boolean => kind === 'used' || kind === 'dropped';

/** Being sent is no change, and neither is an undo that brought a memory back to this state. */
function isUnchanged(current: Memory | undefined, after: Memory | undefined): boolean {
  const essence = (memory?: Memory) => memory && JSON.stringify({ ...memory, events: [], updatedAt: 0 });
  return current === after || essence(current) === essence(after);
}
