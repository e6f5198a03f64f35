import { changeCard } from '../core/cards';
import { type Pile, pilesOf, showPile, writeProfile } from '../core/profile';
import { type CardRef, cardKey } from '../memory/card';
import type { Memory } from '../memory/record';
import { EngineError } from '../protocol/errors';
import type { ProfileApi } from '../protocol/profile';
import type { MemoryIndex } from '../recall/memory-index';
import type { Engine } from './engine';
import { readStatement } from './message';

const isActive = ({ state }: Memory): boolean => state === 'active';
const isSection = ({ card }: Pile): boolean => card.kind === 'section';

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
    async profile({ accountId, query, cardLimit, lineLimit, lineLimits }) {
      const { index } = await engine.loadedAccount(accountId);
      const now = Date.now();
      const piles = pilesOf(index, isActive, now);
      const cards = piles.filter((pile) => !isSection(pile));
      const sought = query.trim().toLowerCase();
      const matching = sought
        ? cards.filter(({ card }) =>
            namesOfCard(engine, accountId, index, card).some((name) => name.toLowerCase().includes(sought)),
          )
        : cards;
      const show = (pile: Pile) => showPile(index, pile, lineLimits[cardKey(pile.card)] ?? lineLimit, now);
      return {
        sections: piles.filter(isSection).map(show),
        cards: matching.slice(0, cardLimit).map(show),
        matchingCards: matching.length,
        allCards: cards.length,
      };
    },

    async listCards({ accountId, archived }) {
      const { index } = await engine.loadedAccount(accountId);
      return pilesOf(index, archived ? (memory) => memory.archivedWithCard === true : isActive, Date.now())
        .filter((pile) => !isSection(pile))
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

    async profileText({ accountId, lead, headings, language }) {
      const { index } = await engine.loadedAccount(accountId);
      const headingOf = (card: CardRef) => headings[cardKey(card)] ?? card.id;
      return writeProfile(index, { lead, headingOf, language }, Date.now());
    },
  };
}
