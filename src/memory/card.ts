import type { CardSettings, Memory, Section } from './record';

/** A part of the profile. `unsorted` holds what the judge has yet to read. */
export type CardRef =
  { kind: 'section'; id: Section | 'unsorted' } | { kind: 'subject' | 'project'; id: string };

/** The sections that tell of the user's own life, whatever they are working on. */
const PERSONAL: readonly (Section | undefined)[] = ['me', 'health', 'family', 'home'];

/** Each memory lies on one card: its subject's, or else its project's, or else a section of "About me". */
export function cardFor({
  subject,
  projectId,
  section,
}: Pick<Memory, 'subject' | 'projectId' | 'section'>): CardRef {
  if (subject) return { kind: 'subject', id: subject };
  return projectId ? { kind: 'project', id: projectId } : { kind: 'section', id: section ?? 'unsorted' };
}

export const cardKey = ({ kind, id }: CardRef): string => `${kind}:${id}`;

/** The fields that put a memory on a card. On a subject's card it stays in its project. */
export function placeOn(card: CardRef): Partial<Pick<Memory, 'subject' | 'projectId' | 'section'>> {
  if (card.kind !== 'section')
    return card.kind === 'subject' ? { subject: card.id } : { subject: undefined, projectId: card.id };
  return { subject: undefined, projectId: undefined, ...(card.id !== 'unsorted' && { section: card.id }) };
}

/** It tells of the user's own life, but was said in a project and so holds only there. */
export const isPersonalInProject = ({ projectId, section, subject }: Memory): boolean =>
  projectId !== undefined && PERSONAL.includes(section) && (!subject || section === 'family');

/** The patch that gives a memory its card's settings. Lifting the card's lock leaves every lock of another cause. */
export function underSettings(memory: Memory, { aliases, askFirst }: CardSettings): Partial<Memory> {
  const { delivery, beforeLock, sensitive } = memory;
  const card =
    aliases?.length || askFirst
      ? { ...(aliases?.length && { aliases }), ...(askFirst && { askFirst }) }
      : undefined;
  // One that the user has unlocked on a locked card stays so.
  if (askFirst)
    return memory.card?.askFirst || delivery === 'ask'
      ? { card }
      : { card, delivery: 'ask', beforeLock: delivery };
  const isFreed = beforeLock !== undefined && !(sensitive && beforeLock === 'relevant');
  return { card, beforeLock: undefined, ...(isFreed && { delivery: beforeLock }) };
}
