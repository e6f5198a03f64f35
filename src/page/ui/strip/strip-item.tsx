import { chip, strip as t } from '../../../i18n/strings';
import { onKeys } from '../../../ui/keys';
import { IconButton } from '../../../ui/kit/button';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { focusedNear } from '../focus';
import { addKeyName } from '../shortcut';
import { type Item, isWaiting } from './items';

interface Props {
  item: Item;
  /** For an offer or an ask-first memory: its position among those, from 1. */
  number: number;
  isExpanded: boolean;
  onEditHandoff(): void;
}

/** A dropped item takes its button away, so the focus goes to a neighbour first. */
function passFocusOn(button: Element): void {
  if (focusedNear(button) !== button) return;
  const row = button.closest('li');
  const neighbour = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector<HTMLElement>(
    'button:not([data-link])',
  );
  neighbour?.focus();
}

export function StripItem({
  item: { kind, text, asides, saysWhose, detail, isLocked, excerpt, toggle },
  number,
  isExpanded,
  onEditHandoff,
}: Props) {
  const waits = isWaiting({ kind });
  const addKey = waits && number <= 9 ? addKeyName(number) : undefined;

  /** The next offer moves under the pointer, and a double click must not add that too. */
  function add(event: MouseEvent) {
    if (!(event.detail > 1)) toggle?.();
  }

  function drop({ currentTarget }: { currentTarget: Element }) {
    passFocusOn(currentTarget);
    toggle?.();
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: Element }) {
    onKeys({ Delete: () => drop(event), Backspace: () => drop(event) })(event);
  }

  return (
    <li
      class={`pill ${kind}${waits ? ' waiting' : ''}${excerpt ? ' excerpt' : ''}`}
      title={isExpanded ? undefined : detail}
    >
      {isLocked && <Icon name="lock" />}
      {excerpt && <Icon name="history" />}
      <div class={saysWhose ? 'grow whose' : 'grow'}>
        <PrivateText class="said" text={text} />
        {asides.map((aside) => (
          <PrivateText key={aside} class="small detail" text={aside} />
        ))}
        {isExpanded && detail && (
          <PrivateText class="muted small detail" text={addKey ? `${detail} · ${addKey}` : detail} />
        )}
      </div>
      {kind === 'handoff' && <IconButton icon="edit" label={t.editHandoff} onClick={onEditHandoff} />}
      {excerpt?.url && (
        <IconButton
          icon="external"
          label={chip.openChat}
          data-link
          onClick={() => open(excerpt.url, '_blank', 'noopener')}
        />
      )}
      {waits && (
        <IconButton
          icon="plus"
          label={t.send({ text })}
          title={[text, ...asides, detail, addKey].filter(Boolean).join('\n')}
          aria-keyshortcuts={addKey?.replace('Ctrl', 'Control')}
          onClick={add}
        />
      )}
      {!waits && toggle && (
        <IconButton
          icon="close"
          label={t.drop({ text })}
          title={t.dropHint}
          onClick={drop}
          onKeyDown={onKeyDown}
        />
      )}
    </li>
  );
}
