import type { Memory, MemoryEvent } from './record';

export type NewEvent = Omit<MemoryEvent, 'at'>;

/** A copy with `patch` applied. A field patched to undefined is removed, so that it survives JSON unchanged. */
export function touch(memory: Memory, patch: Partial<Memory>, now: number, event?: NewEvent): Memory {
  const next = { ...memory, ...patch, updatedAt: Math.max(now, memory.updatedAt + 1) };
  for (const field of Object.keys(patch) as (keyof Memory)[]) {
    if (patch[field] === undefined) delete next[field];
  }
  if (next.state !== 'pending') delete next.exchange;
  if (next.state !== 'archived') delete next.archivedWithCard;
  if (event) next.events = [...next.events, { at: now, ...event }];
  return next;
}
