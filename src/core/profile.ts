import { dateRemark } from '../block/note';
import { likeliest } from '../chat/entry';
import type { Language } from '../lang/text';
import { type CardRef, cardFor, cardKey } from '../memory/card';
import { isPast } from '../memory/decay';
import { isUnchecked, needsClick, openConflicts, replacedValues } from '../memory/history';
import { type CardSettings, type Lookup, type Memory, SECTIONS } from '../memory/record';
import { inScope } from '../memory/scope';
import type { MemoryIndex } from '../recall/memory-index';

/** A card and the memories on it, in the order in which they are read. */
export interface CardContents {
  card: CardRef;
  memories: Memory[];
}

/** A memory as the profile shows it. */
export interface ProfileLine extends Pick<Memory, 'id' | 'text' | 'context' | 'delivery' | 'projectId'> {
  hasHistory: boolean;
  hasConflict: boolean;
  isPast: boolean;
}

export interface ProfileCard extends CardSettings {
  card: CardRef;
  total: number;
  /** The first few. */
  lines: ProfileLine[];
}

const SECTION_ORDER: readonly string[] = [...SECTIONS, 'unsorted'];
const DAY = 86_400_000;

const startOf = ({ sources }: Memory): number => sources[0]?.span[0] ?? 0;

/** What lasts comes first, and what has passed last. Otherwise the latest day leads, in the order of its telling. */
function inReadingOrder(memories: Memory[], now: number): Memory[] {
  const rankOf = (memory: Memory) =>
    isPast(memory, now)
      ? 2
      : memory.lasting || memory.delivery === 'pinned' || memory.conflicts.length > 0
        ? 0
        : 1;
  return memories
    .map((memory) => ({ memory, rank: rankOf(memory), day: Math.floor(memory.saidAt / DAY) }))
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        b.day - a.day ||
        a.memory.saidAt - b.memory.saidAt ||
        startOf(a.memory) - startOf(b.memory),
    )
    .map(({ memory }) => memory);
}

/** The sections in their order, and then the other cards, the one last spoken of first. */
export function groupByCard(
  index: MemoryIndex,
  accept: (memory: Memory) => boolean,
  now: number,
): CardContents[] {
  const groups = new Map<string, CardContents & { saidAt: number }>();
  for (const memory of index.all()) {
    if (!accept(memory)) continue;
    const card = cardFor(memory);
    const group = groups.get(cardKey(card)) ?? { card, memories: [], saidAt: 0 };
    group.memories.push(memory);
    group.saidAt = Math.max(group.saidAt, memory.saidAt);
    groups.set(cardKey(card), group);
  }
  const placeOf = ({ card }: CardContents) =>
    card.kind === 'section' ? SECTION_ORDER.indexOf(card.id) : SECTION_ORDER.length;
  return [...groups.values()]
    .sort((a, b) => placeOf(a) - placeOf(b) || b.saidAt - a.saidAt || (a.card.id < b.card.id ? -1 : 1))
    .map(({ card, memories }) => ({ card, memories: inReadingOrder(memories, now) }));
}

export function showCard(
  index: MemoryIndex,
  { card, memories }: CardContents,
  limit: number,
  now: number,
): ProfileCard {
  const lookup: Lookup = (id) => index.get(id);
  const lines = memories.slice(0, limit).map((memory) => {
    const { id, text, context, delivery, projectId } = memory;
    return {
      ...{ id, text, context, delivery, projectId },
      hasHistory: replacedValues(memory, lookup).length > 0,
      hasConflict: openConflicts(memory, lookup).length > 0,
      isPast: isPast(memory, now),
    };
  });
  return { card, total: memories.length, lines, ...index.cards.settings(card) };
}

/** What a click on a whole card may attach. A lock of the memory's own still needs a click on that memory. */
export function attachableCards(
  index: MemoryIndex,
  projectId: string | undefined,
  now: number,
): CardContents[] {
  const isUnlocked = ({ delivery, beforeLock, sensitive }: Memory) =>
    delivery !== 'ask' || (beforeLock !== undefined && !sensitive);
  const scope = { lookup: (id: string) => index.get(id), projectId };
  const mayGo = (memory: Memory) =>
    memory.state === 'active' &&
    inScope(memory, projectId) &&
    isUnlocked(memory) &&
    !isUnchecked(memory) &&
    likeliest(memory, scope) === memory;
  return groupByCard(index, mayGo, now);
}

/** The profile as plain text for another assistant. What needs a click stays out, and is counted. */
export function writeProfile(
  index: MemoryIndex,
  { lead, headingOf, language }: { lead: string; headingOf(card: CardRef): string; language: Language },
  now: number,
): { text: string; withheld: number } {
  const lookup: Lookup = (id) => index.get(id);
  const holds = (memory: Memory) =>
    memory.state === 'active' &&
    !isPast(memory, now) &&
    likeliest(memory, { lookup, projectId: memory.projectId }) === memory;
  const lineOf = (memory: Memory) => {
    const remarks = [memory.context, dateRemark(memory, language)].filter(Boolean).join('; ');
    return `- ${memory.text}${remarks && ` (${remarks})`}`.replace(/\s*\n\s*/g, ' ');
  };
  const parts = groupByCard(index, (memory) => holds(memory) && !needsClick(memory), now).map(
    ({ card, memories }) => [`## ${headingOf(card)}`, ...memories.map(lineOf)].join('\n'),
  );
  const withheld = [...index.all()].filter(
    (memory) => needsClick(memory) && memory.state === 'active',
  ).length;
  return { text: `${[lead, ...parts].join('\n\n')}\n`, withheld };
}
