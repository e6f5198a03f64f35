import type { CardPatch } from '../core/cards';
import type { ProfileCard } from '../core/profile';
import type { Language } from '../lang/text';
import type { CardRef } from '../memory/card';
import type { InAccount } from './library';
import type { UndoToken } from './page';

export type { CardPatch };

export interface ProfileRequest extends InAccount {
  /** Only the cards that have this in a name. */
  query: string;
  /** How many cards, besides the sections. */
  cardLimit: number;
  /** By card key: how many memories to show of the cards that the user has opened out. */
  lineLimits: Record<string, number | undefined>;
}

export interface Profile {
  /** Those that hold anything. */
  sections: ProfileCard[];
  /** Of people, clients and projects. */
  cards: ProfileCard[];
  /** With and without the query. */
  matchingCards: number;
  allCards: number;
}

export interface ListedCard {
  card: CardRef;
  total: number;
}

export interface ProfileApi {
  profile(request: ProfileRequest): Promise<Profile>;
  /** Every card but the sections, the one last spoken of first. */
  listCards(request: InAccount & { archived: boolean }): Promise<ListedCard[]>;
  changeCard(request: InAccount & { card: CardRef; patch: CardPatch }): Promise<UndoToken>;
  /** The name of the card that answers to `name`, by an alias or in any letter case, if there is one. */
  findCard(request: InAccount & { name: string }): Promise<string | undefined>;
  /** `headings` are by card key. A subject's heading is its name. */
  profileText(
    request: InAccount & { lead: string; headings: Record<string, string>; language: Language },
  ): Promise<{ text: string; withheld: number }>;
}
