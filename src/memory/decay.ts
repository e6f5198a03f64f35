import type { Memory, MemoryEvent } from './record';

const DAY = 86_400_000;
const DAILY_DECAY = 0.99;
const USE_BONUS = 0.05;
/** An unused memory stored at 0.9 falls below this after about 110 days. */
const COLD_BELOW = 0.3;

const isUse = (event: MemoryEvent): boolean => event.kind === 'used' || event.kind === 'restated';

/** An edit or a restoration is no use, but shows that the user still wants the memory. */
const restartsClock = (event: MemoryEvent): boolean =>
  isUse(event) || event.kind === 'edited' || event.kind === 'restored';

/** Days count from `storedAt`, never from `saidAt`, so that an import isn't cold on arrival. */
export function strength(memory: Memory, now: number): number {
  let since = memory.storedAt;
  let uses = 0;
  for (const event of memory.events) {
    if (restartsClock(event)) since = Math.max(since, event.at);
    if (isUse(event)) uses += 1;
  }
  const days = Math.max(0, now - since) / DAY;
  return memory.confidence * DAILY_DECAY ** days + USE_BONUS * Math.log1p(uses);
}

export function isCold(memory: Memory, now: number): boolean {
  if (memory.delivery === 'pinned' || memory.lasting) return false;
  return strength(memory, now) < COLD_BELOW;
}

/**
 * Whether a deadline, or an event that lay ahead when it was said, has passed. A date that was already behind
 * ("I moved here in 2019") or that starts something ("we move to PostgreSQL in May") doesn't expire a memory.
 */
export function isPast(memory: Memory, now: number): boolean {
  const { date } = memory;
  if (!date || date.to > now || memory.lasting) return false;
  if (memory.label === 'deadline') return true;
  return memory.type === 'context' && date.from > memory.saidAt;
}
