import { useState } from 'preact/hooks';
import { shorten } from '../../../block/note';
import type { ProfileCard, ProfileLine } from '../../../core/profile';
import { memory as memoryStrings, profile as t } from '../../../i18n/strings';
import type { CardRef } from '../../../memory/card';
import { onKeys } from '../../keys';
import { Button, IconButton } from '../../kit/button';
import { Icon, type IconName } from '../../kit/icon';
import { TextForm } from '../../kit/text-form';
import { addText, editText, remove } from '../../memory/actions';
import type { ProfileActions } from './actions';
import { dragSource } from './drag';

/** A longer memory is read whole in its details. */
const LINE_LENGTH = 240;
const FOLDS_ABOVE = 8;

export const lineSelector = (id: string): string => `[data-line="${CSS.escape(id)}"]`;

/** Goes to the line above or below, on whichever card. */
function step(by: number): void {
  const lines = [...document.querySelectorAll<HTMLElement>('[data-line]')];
  lines[lines.findIndex((line) => line.parentElement?.contains(document.activeElement)) + by]?.focus();
}

function Mark({ icon, label }: { icon: IconName; label: string }) {
  return (
    <span class="mark" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

/** Only what the card doesn't say already. */
function Marks({ actions, line, on }: { actions: ProfileActions; line: ProfileLine; on: ProfileCard }) {
  const { delivery, projectId } = line;
  return (
    <>
      {delivery === 'pinned' && <Mark icon="pin" label={t.pinned} />}
      {delivery === 'ask' && !on.askFirst && <Mark icon="lock" label={memoryStrings.askFirst} />}
      {delivery !== 'ask' && on.askFirst && <span class="tag">{t.unlocked}</span>}
      {line.hasHistory && <Mark icon="history" label={t.hasHistory} />}
      {projectId && on.card.kind === 'subject' && (
        <Mark
          icon="folder"
          label={t.onlyIn({ project: actions.nameOf({ kind: 'project', id: projectId }) })}
        />
      )}
      {line.isPast && <span class="tag">{memoryStrings.past}</span>}
      {line.hasConflict && <span class="tag unsettled">{t.inConflict}</span>}
    </>
  );
}

function Line({ actions, line, on }: { actions: ProfileActions; line: ProfileLine; on: ProfileCard }) {
  const [isEditing, setEditing] = useState(false);
  const { accountId } = actions;
  const { id, text, context } = line;

  if (isEditing) {
    const close = () => {
      setEditing(false);
      actions.focusSoon(lineSelector(id));
    };
    return (
      <li>
        <TextForm
          multiline
          label={memoryStrings.text}
          initial={text}
          onSave={(edited) => editText(accountId, id, edited)}
          onClose={close}
        />
      </li>
    );
  }

  const edit = () => setEditing(true);
  const move = () => actions.pickFor({ from: on.card, line });
  const keys = {
    e: edit,
    m: move,
    Delete: () => {
      step(1);
      return remove(accountId, { ids: [id] });
    },
    ArrowDown: () => step(1),
    ArrowUp: () => step(-1),
  };
  const tool = (icon: IconName, label: string, key: string, onClick: () => unknown) => (
    <IconButton
      icon={icon}
      label={label}
      title={`${label} (${key})`}
      aria-keyshortcuts={key}
      aria-describedby={`line-${id}`}
      onClick={onClick}
    />
  );
  return (
    <li
      class="line"
      aria-current={actions.openId === id || undefined}
      onKeyDown={onKeys(keys)}
      {...dragSource(id, on.card)}
    >
      <button type="button" id={`line-${id}`} data-line={id} onClick={() => actions.open(id)}>
        <span class={line.isPast ? 'words muted' : 'words'}>{shorten(text, LINE_LENGTH)}</span>
        <Marks actions={actions} line={line} on={on} />
        {context && <bdi class="context muted small"> {memoryStrings.context({ text: context })}</bdi>}
      </button>
      <span class="tools">
        {tool('edit', memoryStrings.edit, 'E', edit)}
        {tool('move', t.move, 'M', move)}
      </span>
    </li>
  );
}

export function Lines({ actions, of }: { actions: ProfileActions; of: ProfileCard }) {
  const { card, lines, total } = of;
  const hidden = total - lines.length;
  const mayFold = actions.isExpanded(card) && total > FOLDS_ABOVE;
  return (
    <>
      <ul class="lines">
        {lines.map((line) => (
          <Line key={line.id} actions={actions} line={line} on={of} />
        ))}
      </ul>
      {(hidden > 0 || mayFold) && (
        <div class="row more">
          {hidden > 0 && (
            <Button small look="quiet" onClick={() => actions.showMore(card)}>
              {t.more({ count: hidden })}
            </Button>
          )}
          {mayFold && (
            <Button small look="quiet" onClick={() => actions.showFewer(card)}>
              {t.fewer}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

export function AddForm({
  actions,
  card,
  onClose,
}: {
  actions: ProfileActions;
  card: CardRef;
  onClose(): void;
}) {
  const label = t.addTo({ name: actions.nameOf(card) });
  return (
    <TextForm
      multiline
      label={label}
      onSave={(text) => addText(actions.accountId, text, card).then(() => actions.expand(card))}
      onClose={onClose}
    />
  );
}
