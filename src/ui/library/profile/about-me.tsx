import { useState } from 'preact/hooks';
import type { ProfileCard } from '../../../core/profile';
import { profile as t } from '../../../i18n/strings';
import type { CardRef } from '../../../memory/card';
import { SECTIONS } from '../../../memory/record';
import { Button, IconButton } from '../../kit/button';
import type { ProfileActions } from './actions';
import { useDropTarget } from './drag';
import { AddForm, Lines } from './lines';

export const SECTION_CARDS = SECTIONS.map((id): CardRef => ({ kind: 'section', id }));

function Part({ actions, part }: { actions: ProfileActions; part: ProfileCard }) {
  const [isAdding, setAdding] = useState(false);
  const { card } = part;
  const name = actions.nameOf(card);
  return (
    <div class="part" {...useDropTarget(actions, card)}>
      <div class="head">
        <h3>{name}</h3>
        {card.id !== 'unsorted' && (
          <IconButton icon="plus" label={t.addTo({ name })} onClick={() => setAdding(true)} />
        )}
      </div>
      <div>
        <Lines actions={actions} of={part} />
        {isAdding && <AddForm actions={actions} card={card} onClose={() => setAdding(false)} />}
      </div>
    </div>
  );
}

function BlankPart({ actions, card, onAdd }: { actions: ProfileActions; card: CardRef; onAdd(): void }) {
  const name = actions.nameOf(card);
  return (
    <Button
      small
      look="quiet"
      icon="plus"
      aria-label={t.addTo({ name })}
      onClick={onAdd}
      {...useDropTarget(actions, card)}
    >
      {name}
    </Button>
  );
}

/** One sheet. The sections that hold nothing share its last line. */
export function AboutMe({ actions, sections }: { actions: ProfileActions; sections: ProfileCard[] }) {
  const [adding, setAdding] = useState<CardRef>();
  const blank = SECTION_CARDS.filter(({ id }) => !sections.some(({ card }) => card.id === id));
  return (
    <section class="about-me stack" aria-labelledby="about-me">
      <div class="row above">
        <h2 id="about-me">{t.aboutMe}</h2>
      </div>
      <div class="card sheet">
        {sections.map((part) => (
          <Part key={part.card.id} actions={actions} part={part} />
        ))}
        {(blank.length > 0 || adding) && (
          <div class="row blank">
            {blank.map((card) => (
              <BlankPart key={card.id} actions={actions} card={card} onAdd={() => setAdding(card)} />
            ))}
            {adding && (
              <AddForm key={adding.id} actions={actions} card={adding} onClose={() => setAdding(undefined)} />
            )}
          </div>
        )}
      </div>
    </section>
  );
}
