import { changeCard } from '../core/cards';
import { type CardContents, groupByCard, showCard, writeProfile } from '../core/profile';
import { type CardRef, cardKey } from '../memory/card';
import type { Memory } from '../memory/record';
import { EngineError } from '../protocol/errors';
import type { ProfileApi } from '../protocol/profile';
import type { MemoryIndex } from '../recall/memory-index';
import type { Engine } from './engine';
import { readStatement } from './message';

/** A small profile is read nearly whole. In a large one every card is full, and shows less so that more are seen. */
const FIRST_LINES = { small: 8, large: 3 };
const LARGE_FROM = 120;

const isActive = ({ state }: Memory): boolean => state === 'active';
const isSection = ({ card }: CardContents): boolean => card.kind === 'section';

/** The one that it shows comes first. */
export function namesOfCard(
  { preferences }: Engine,
  accountId: string,
  index: MemoryIndex,
  card: CardRef,
): string[] {
  if (card.kind === 'subject') return [card.id, ...(index.cards.settings(card).aliases ?? [])];
  const name = card.kind === 'project' && preferences.projectName({ accountId, projectId: card.id });
  return name ? [name] : [];
}

export function profileApi(engine: Engine): ProfileApi {
  return {
    async profile({ accountId, query, cardLimit, lineLimits }) {
      const { index } = await engine.loadedAccount(accountId);
      const now = Date.now();
      const groups = groupByCard(index, isActive, now);
      const cards = groups.filter((group) => !isSection(group));
      const sought = query.trim().toLowerCase();
      const matching = sought
        ? cards.filter(({ card }) =>
            namesOfCard(engine, accountId, index, card).some((name) => name.toLowerCase().includes(sought)),
          )
        : cards;
      const size = groups.reduce((sum, { memories }) => sum + memories.length, 0);
      const lineLimit = size < LARGE_FROM ? FIRST_LINES.small : FIRST_LINES.large;
      const show = (group: CardContents) =>
        showCard(index, group, lineLimits[cardKey(group.card)] ?? lineLimit, now);
      return {
        sections: groups.filter(isSection).map(show),
        cards: matching.slice(0, cardLimit).map(show),
        matchingCards: matching.length,
        allCards: cards.length,
      };
    },

    async listCards({ accountId, archived }) {
      const { index } = await engine.loadedAccount(accountId);
      return groupByCard(
        index,
        archived ? (memory) => memory.archivedWithCard === true : isActive,
        Date.now(),
      )
        .filter((group) => !isSection(group))
        .map(({ card, memories }) => ({ card, total: memories.length }));
    },

    async changeCard({ accountId, card, patch }) {
      const account = await engine.account(accountId);
      const checked = patch.name === undefined ? patch : { ...patch, name: readStatement(patch.name) };
      return account.mutate((edit) => {
        if (card.kind === 'section' || edit.index.cards.members(card).length === 0)
          throw new EngineError('not-found');
        changeCard(edit, card, checked);
        return edit.undoToken();
      });
    },

    async findCard({ accountId, name }) {
      const { cards } = (await engine.loadedAccount(accountId)).index;
      const id = cards.subjectFor(name);
      return cards.members({ kind: 'subject', id }).length > 0 ? id : undefined;
    },

    async profileText({ accountId, lead, headings, language }) {
      const { index } = await engine.loadedAccount(accountId);
      const headingOf = (card: CardRef) => headings[cardKey(card)] ?? card.id;
      return writeProfile(index, { lead, headingOf, language }, Date.now());
    },
  };
}
