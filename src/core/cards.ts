import { type CardRef, cardFor, cardKey, underSettings } from '../memory/card';
import { shortlist } from '../memory/comparer';
import type { CardSettings, Memory } from '../memory/record';
import { Revision } from '../memory/revision';
import { touch } from '../memory/touch';
import type { Edit } from './edit';

/** A merge asks the judge about this many memories at most, the newest. */
const MOST_COMPARED = 40;

export interface CardPatch extends CardSettings {
  /** Another card's name merges the two. */
  name?: string;
  archived?: boolean;
}

/** Leaves a memory that the patch would not change as it is, so that it never outranks an edit on another machine. */
function update(edit: Edit, memory: Memory, patch: Partial<Memory>, now = Date.now()): void {
  const isNews = (field: string) =>
    JSON.stringify(patch[field as keyof Memory]) !== JSON.stringify(memory[field as keyof Memory]);
  if (Object.keys(patch).some(isNews)) edit.apply({ put: [touch(memory, patch, now)] });
}

/** A memory that comes to a card, with that card's settings. A lock that it brings stays, as its own. */
export function onItsCard({ index }: Edit, memory: Memory, now: number): Memory {
  const settings = index.cards.settings(cardFor(memory));
  if (!memory.card && !settings.askFirst && !settings.aliases?.length) return memory;
  const bare = touch(memory, { card: undefined, beforeLock: undefined, archivedWithCard: undefined }, now);
  return touch(bare, underSettings(bare, settings), now);
}

/** Takes the earlier values of a memory along to its new subject. */
export function moveHistory(edit: Edit, { replaces, subject }: Memory, now: number): void {
  const ids = new Set(replaces);
  for (const id of ids) {
    const earlier = edit.lookup(id);
    if (!earlier) continue;
    for (const next of earlier.replaces) ids.add(next);
    if (earlier.subject !== subject)
      edit.apply({ put: [onItsCard(edit, touch(earlier, { subject }, now), now)] });
  }
}

function applySettings(edit: Edit, card: CardRef, settings: CardSettings, now?: number): void {
  for (const memory of edit.index.cards.members(card))
    update(edit, memory, underSettings(memory, settings), now);
}

/** Values that were apart were never compared. Tidying a card must hide none, so those that disagree are only flagged. */
function flagConflicts(edit: Edit, some: readonly Memory[], others: readonly Memory[]): void {
  const { comparer } = edit;
  const otherIds = new Set(others.map(({ id }) => id));
  const revision = new Revision(edit.lookup, Date.now());
  const newest = some
    .flatMap(({ id }) => edit.lookup(id) ?? [])
    .filter(({ state }) => state === 'active')
    .sort((a, b) => b.saidAt - a.saidAt)
    .slice(0, MOST_COMPARED);
  for (const memory of newest) {
    const isRival = ({ id, state, projectId }: Memory) =>
      otherIds.has(id) && state === 'active' && projectId === memory.projectId;
    for (const near of shortlist(
      memory,
      comparer.neighbours(memory).filter((other) => isRival(other.memory)),
    )) {
      const verdict = comparer.compare(near.memory, memory, near);
      if (verdict === 'changed' || verdict === 'unsure') revision.flag(memory.id, near.memory.id);
    }
  }
  edit.apply(revision.toChange());
}

/** The card goes on answering to its old names. If either of two merged cards was ask-first, the whole is. */
function rename(edit: Edit, card: CardRef, name: string): CardRef {
  const { cards } = edit.index;
  const known = cards.subjectFor(name);
  const target = {
    kind: 'subject',
    id: card.kind === 'subject' && known === card.id ? name : known,
  } as const;
  if (cardKey(target) === cardKey(card)) return card;
  const both = [cards.settings(card), cards.settings(target)];
  const names = [
    ...both.flatMap(({ aliases = [] }) => aliases),
    ...(card.kind === 'subject' ? [card.id] : []),
  ];
  const residents = cards.members(target);
  const moved = cards.members(card);
  for (const memory of moved) update(edit, memory, { subject: target.id });
  applySettings(edit, target, {
    aliases: [...new Set(names)].filter((alias) => alias.toLowerCase() !== target.id.toLowerCase()),
    askFirst: both.some(({ askFirst }) => askFirst),
  });
  if (residents.length > 0) flagConflicts(edit, moved, residents);
  return target;
}

function archive(edit: Edit, card: CardRef): void {
  for (const memory of edit.index.cards.members(card))
    if (memory.state === 'active') update(edit, memory, { state: 'archived', archivedWithCard: true });
}

/** What was archived by itself stays so. */
function unarchive(edit: Edit, card: CardRef): void {
  const members = edit.index.cards.members(card);
  const back = members.filter(({ archivedWithCard }) => archivedWithCard);
  const since = members.filter(({ state }) => state === 'active');
  for (const memory of back) update(edit, memory, { state: 'active' });
  flagConflicts(edit, since, back);
}

/** Changes a card as a whole, inside `mutate`. */
export function changeCard(edit: Edit, from: CardRef, { name, archived, ...settings }: CardPatch): void {
  const card = name === undefined ? from : rename(edit, from, name);
  if (Object.keys(settings).length > 0)
    applySettings(edit, card, { ...edit.index.cards.settings(card), ...settings });
  if (archived !== undefined) (archived ? archive : unarchive)(edit, card);
}

/** After two stores have merged: what one made before it knew of the other's change to a card follows that change. */
export function alignCards(edit: Edit, now: number): void {
  const { index } = edit;
  for (const memory of [...index.all()])
    if (memory.subject) update(edit, memory, { subject: index.cards.subjectFor(memory.subject) }, now);
  const cards = [...index.all()].filter(({ card }) => card).map(cardFor);
  for (const card of new Map(cards.map((one) => [cardKey(one), one])).values())
    applySettings(edit, card, index.cards.settings(card), now);
}
