import type { Delivery, Lookup, Memory, MemoryEvent, Statement } from './record';

/** Being sent, or dropped from a preview, is recorded on a memory but is no change to it. */
export const isUseOrDrop = ({ kind }: MemoryEvent): boolean => kind === 'used' || kind === 'dropped';

/**
 * With this many uses a memory can't go cold, so more would change nothing. The chats' turn records keep every
 * send.
 */
export const MAX_USES = 500;

export function withLatestUses(events: MemoryEvent[]): MemoryEvent[] {
  const oldest = new Set(events.filter(({ kind }) => kind === 'used').slice(0, -MAX_USES));
  return events.filter((kept) => !oldest.has(kept));
}

/** A copy with a use or a drop added. `updatedAt` stays, so a use on one machine never outranks an edit on another. */
export function withUseOrDrop(memory: Memory, event: MemoryEvent): Memory {
  return { ...memory, events: withLatestUses([...memory.events, event]) };
}

/** A merged memory is stored like a superseded one, but it says the same as its successor. */
export function wasMerged(memory: Memory): boolean {
  if (memory.state !== 'superseded') return false;
  const cause = memory.events.findLast((event) => event.kind === 'merged' || event.kind === 'superseded');
  return cause?.kind === 'merged';
}

export const predecessorsOf = (memory: Memory, lookup: Lookup): Memory[] =>
  memory.replaces.flatMap((id) => lookup(id) ?? []);

/** The earlier values that a memory replaced, the latest first. Memories merged into it are left out. */
export const replacedValues = (memory: Memory, lookup: Lookup): Memory[] =>
  predecessorsOf(memory, lookup)
    .filter((predecessor) => !wasMerged(predecessor))
    .sort((a, b) => b.saidAt - a.saidAt);

/** Whether this project has a newer value of its own. */
export const isOverridden = ({ overriddenBy = [] }: Memory, projectId: string | undefined): boolean =>
  overriddenBy.some((by) => by.projectId === projectId);

/** The memories that it may disagree with. A conflict is open only while both sides are active. */
export const openConflicts = (memory: Memory, lookup: Lookup): Memory[] =>
  memory.state === 'active'
    ? memory.conflicts.flatMap((id) => lookup(id) ?? []).filter(({ state }) => state === 'active')
    : [];

export const editedAt = (memory: Memory): number | undefined =>
  memory.events.findLast((event) => event.kind === 'edited')?.at;

/** Nothing tells when it was said: `saidAt` is only when it was imported. */
export const isUndated = ({ sources = [] }: Partial<Memory>): boolean =>
  sources.length > 0 && sources.every(({ undated }) => undated);

/** It is known only from Claude's notes on the user, which may lag behind what the user has said. */
export const isSecondHand = ({ sources }: Memory): boolean =>
  sources.length > 0 && sources.every(({ origin, speaker }) => origin === 'import' && speaker === 'claude');

/** For putting statements in order. Claude's undated notes come before all that has a date. */
export const orderedAt = (memory: Memory): number =>
  isUndated(memory) && isSecondHand(memory) ? 0 : memory.saidAt;

/** How it is sent when it isn't pinned. */
export function unpinnedDelivery({ delivery, beforePin, sensitive }: Memory): Delivery {
  return delivery === 'pinned' ? (beforePin ?? (sensitive ? 'ask' : 'relevant')) : delivery;
}

/** When the user last vouched for its words, by saying, editing or restoring them. */
export function affirmedAt(memory: Memory): number {
  const restoredAt = memory.events.findLast((event) => event.kind === 'restored')?.at;
  return Math.max(orderedAt(memory), editedAt(memory) ?? 0, restoredAt ?? 0);
}

/** The judge has never read it: every memory that it has read has a section. */
export const isUnchecked = ({ section }: Memory): boolean => section === undefined;

/** These fields as they may be set on a statement. Only the judge gives the first section, since that marks it as read. */
export const keepingUnchecked = <Fields extends object>({ section }: Statement, fields: Fields): Fields =>
  section === undefined ? { ...fields, section } : fields;

/** It goes only on a click. Until the judge has read a memory, that may hold a secret or a private matter. */
export const needsClick = (memory: Memory): boolean => memory.delivery === 'ask' || isUnchecked(memory);

/**
 * The patch that makes a memory ask-first. A pin stays, and so does the user's choice for one already marked
 * sensitive.
 */
export const asPrivate = ({ sensitive, delivery }: Memory): Partial<Memory> =>
  sensitive ? {} : { sensitive: true, [delivery === 'pinned' ? 'beforePin' : 'delivery']: 'ask' };
