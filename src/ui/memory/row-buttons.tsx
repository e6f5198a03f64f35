import { memory as t } from '../../i18n/strings';
import type { Memory } from '../../memory/record';
import { IconButton } from '../kit/button';
import { togglePin } from './actions';

export const textIdOf = (memory: Memory): string => `text-${memory.id}`;

interface RowButtonsProps {
  accountId: string;
  memory: Memory;
  onEdit?(): void;
  onDelete(): void;
}

/** Every row's buttons have the same names. The element with `textIdOf` tells them apart for a screen reader. */
export function RowButtons({ accountId, memory, onEdit, onDelete }: RowButtonsProps) {
  const textId = textIdOf(memory);
  return (
    <span class="row-buttons">
      {memory.state === 'active' && (
        <IconButton
          icon="pin"
          label={t.pin}
          aria-describedby={textId}
          aria-pressed={memory.delivery === 'pinned'}
          onClick={() => togglePin(accountId, memory)}
        />
      )}
      {onEdit && <IconButton icon="edit" label={t.edit} aria-describedby={textId} onClick={onEdit} />}
      <IconButton icon="trash" label={t.delete} aria-describedby={textId} onClick={onDelete} />
    </span>
  );
}
