import { onKeys } from '../../../ui/keys';
import { Icon } from '../../../ui/kit/icon';
import { Button } from '../kit/button';
import { focusedNear } from '../kit/focus';
import { Words } from '../kit/words';
import type { Item } from './items';
import { t } from './strings';

interface Props {
  item: Item;
  isExpanded: boolean;
  onEditHandoff(): void;
}

/** A dropped item takes its button away, so the focus goes to a neighbour first. */
function passFocusOn(button: Element): void {
  if (focusedNear(button) !== button) return;
  const row = button.closest('li');
  const neighbour = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button');
  neighbour?.focus();
}

export function StripItem({
  item: { kind, text, asides, detail, toggle },
  isExpanded,
  onEditHandoff,
}: Props) {
  const isHeld = kind === 'held';

  function drop({ currentTarget }: { currentTarget: Element }) {
    passFocusOn(currentTarget);
    toggle?.();
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }) {
    onKeys({ Delete: () => drop(event), Backspace: () => drop(event) })(event);
  }

  return (
    <li class={`pill ${kind}`} title={isExpanded ? undefined : detail}>
      {isHeld && <Icon name="lock" />}
      <div class="grow">
        <Words class="said" text={text} />
        {asides.map((aside) => (
          <Words key={aside} class="small detail" text={aside} />
        ))}
        {isExpanded && detail && <Words class="muted small detail" text={detail} />}
      </div>
      {kind === 'handoff' && <Button look="icon" icon="edit" label={t.editHandoff} onClick={onEditHandoff} />}
      {isHeld && <Button look="icon" icon="plus" label={t.send(text)} title={t.askFirst} onClick={toggle} />}
      {!isHeld && toggle && (
        <Button
          look="icon"
          icon="close"
          label={t.drop(text)}
          title={t.dropHint}
          onClick={drop}
          onKeyDown={onKeyDown}
        />
      )}
    </li>
  );
}
