import { useId, useRef, useState } from 'preact/hooks';
import { kit, profile as t } from '../../../i18n/strings';
import { type CardRef, cardKey } from '../../../memory/card';
import { engine } from '../../engine';
import { onKeys } from '../../keys';
import { Button } from '../../kit/button';
import { openOnMount } from '../../kit/focus';
import { ErrorNotice } from '../../kit/notice';
import { SearchBox } from '../../kit/search-box';
import { useLive } from '../../live';
import { SECTION_CARDS } from './about-me';
import type { Picking, ProfileActions } from './actions';

/** Typing reaches the rest. */
const MOST_LISTED = 40;

interface Props extends Picking {
  actions: ProfileActions;
  /** With nothing if it was cancelled. */
  onClose(picked?: CardRef): void;
}

/** Asks which card a memory moves to, or which a card is merged into. A name that no card has makes a new one. */
export function CardPicker({ actions, from, line, onClose }: Props) {
  const [typed, setTyped] = useState('');
  const titleId = useId();
  const list = useRef<HTMLUListElement>(null);
  const picked = useRef<CardRef>(undefined);
  const { value: listed, error } = useLive(
    () => engine.listCards({ accountId: actions.accountId, archived: false }),
    [],
  );

  const name = typed.trim();
  const folded = (card: CardRef) => actions.nameOf(card).toLowerCase();
  const isNamed = (card: CardRef) => folded(card) === name.toLowerCase();
  const all = listed ? [...listed.map(({ card }) => card), ...SECTION_CARDS] : [];
  const matching = all
    .filter(
      (card) =>
        cardKey(card) !== cardKey(from) &&
        (line || card.kind === 'subject') &&
        folded(card).includes(name.toLowerCase()),
    )
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)))
    .filter((card, place) => place < MOST_LISTED || card.kind === 'section');
  const fresh: CardRef | undefined =
    listed && name && line && !all.some(isNamed) ? { kind: 'subject', id: name } : undefined;
  const choices = fresh ? [...matching, fresh] : matching;

  const close = () => list.current?.closest('dialog')?.close();
  function pick(card: CardRef | undefined): void {
    picked.current = card;
    if (card) close();
  }
  function step(by: number): void {
    const stops = [...(list.current?.parentElement?.querySelectorAll<HTMLElement>('input, li button') ?? [])];
    stops[stops.indexOf(document.activeElement as HTMLElement) + by]?.focus();
  }
  const kindOf = (card: CardRef) =>
    card === fresh ? t.newCard : { section: t.aboutMe, project: t.project, subject: '' }[card.kind];

  return (
    <dialog
      ref={openOnMount}
      class="card card-picker"
      aria-labelledby={titleId}
      onClose={() => onClose(picked.current)}
      onKeyDown={onKeys({ ArrowDown: () => step(1), ArrowUp: () => step(-1) })}
    >
      <div class="stack">
        <h2 id={titleId}>{line ? t.move : t.mergeTitle({ name: actions.nameOf(from) })}</h2>
        {line && <p class="words quote">{line.text}</p>}
        <SearchBox
          label={line ? t.findOrName : t.find}
          value={typed}
          onChange={setTyped}
          onKeyDown={onKeys({ Enter: () => name && pick(choices[0]), Escape: close })}
        />
        <ErrorNotice error={error} />
        <ul ref={list}>
          {choices.map((card) => (
            <li key={cardKey(card)}>
              <button type="button" onClick={() => pick(card)}>
                {actions.nameOf(card)} <span class="muted small">{kindOf(card)}</span>
              </button>
            </li>
          ))}
        </ul>
        {listed && choices.length === 0 && <p class="muted">{t.noCardMatches}</p>}
        <Button onClick={close}>{kit.cancel}</Button>
      </div>
    </dialog>
  );
}
