import { profile as t } from '../../i18n/strings';
import type { CardRef } from '../../memory/card';

const SHORT_ID_LENGTH = 4;

/** A project has the name that the site shows, once it has been opened there. */
export function cardName(card: CardRef, projectName?: string): string {
  if (card.kind === 'section') return t.sections[card.id];
  if (card.kind === 'subject') return card.id;
  return projectName ?? t.unnamedProject({ id: card.id.slice(-SHORT_ID_LENGTH) });
}
