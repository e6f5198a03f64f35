import type { ProfileLine } from '../../../core/profile';
import type { CardRef } from '../../../memory/card';

/** What every card and line of the profile shares. */
export interface ProfileActions {
  accountId: string;
  openId?: string;
  nameOf(card: CardRef): string;
  open(id: string): void;
  isExpanded(card: CardRef): boolean;
  showMore(card: CardRef): void;
  showFewer(card: CardRef): void;
  /** Opens a card out, so that a memory that has come to it is seen. */
  expand(card: CardRef): void;
  /** Asks which card a memory goes to, or a whole card. */
  pickFor(what: Picking): void;
  move(id: string, to: CardRef): void;
  /** Gives the focus to what matches, once the profile shows it. */
  focusSoon(selector: string): void;
}

export type Picking = { from: CardRef; line?: ProfileLine };
