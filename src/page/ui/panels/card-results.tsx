import { inPage as t } from '../../../i18n/strings';
import { cardKey } from '../../../memory/card';
import type { AttachableCard } from '../../../protocol/page';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { cardName } from '../../../ui/memory/card-name';

const MOST_LISTED = 20;
const ICONS = { subject: 'account', project: 'folder', section: 'library' } as const;
/** A Chinese keyboard may give the wide form. */
const CARD_QUERY = /^\s*[@＠]\s*(.*)$/s;

const nameOf = ({ card, names }: AttachableCard): string => cardName(card, names[0]);

/** The name that a search asks for, if it is for a whole card. */
export const soughtCard = (query: string): string | undefined =>
  CARD_QUERY.exec(query)?.[1]?.trim().toLowerCase();

/** Those whose name opens with it come first, and then people, clients and projects before sections. */
export function matchCards(cards: readonly AttachableCard[], sought: string): AttachableCard[] {
  const namesOf = (one: AttachableCard) => [nameOf(one), ...one.names].map((name) => name.toLowerCase());
  const rankOf = (one: AttachableCard) =>
    (namesOf(one).some((name) => name.startsWith(sought)) ? 0 : 2) + Number(one.card.kind === 'section');
  return cards
    .filter((one) => namesOf(one).some((name) => name.includes(sought)))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_LISTED);
}

export function CardResults({
  cards,
  onPick,
}: {
  cards: AttachableCard[];
  onPick(memoryIds: string[]): void;
}) {
  return cards.map((one) => {
    const size = t.cardSize({
      count: one.total,
      going: one.memoryIds.length,
      isWhole: one.memoryIds.length === one.total,
    });
    return (
      <li key={cardKey(one.card)}>
        <button
          type="button"
          class="button menu-item"
          aria-label={t.add({ text: `${nameOf(one)}, ${size}` })}
          onClick={() => onPick(one.memoryIds)}
        >
          <Icon name={one.askFirst ? 'lock' : ICONS[one.card.kind]} />
          <PrivateText class="grow line" text={nameOf(one)} />
          <PrivateText class="muted small" text={size} />
        </button>
      </li>
    );
  });
}
