import { useRef, useState } from 'preact/hooks';
import { memory as t } from '../../i18n/strings';
import type { Memory } from '../../memory/record';
import { onKeys } from '../keys';
import { TextForm } from '../kit/text-form';
import { editText, remove, togglePin } from '../memory/actions';
import { Meta } from '../memory/meta';
import { RowButtons, textIdOf } from '../memory/row-buttons';
import { Said } from '../memory/said';

interface MemoryRowProps {
  accountId: string;
  memory: Memory;
  /** Takes the focus back, when it leaves the list upwards. */
  onLeave(): void;
}

export function MemoryRow({ accountId, memory, onLeave }: MemoryRowProps) {
  const row = useRef<HTMLLIElement>(null);
  const [editing, setEditing] = useState(false);
  const [deleting, setDeleting] = useState(false);

  function focusSibling(side: 'nextElementSibling' | 'previousElementSibling'): boolean {
    const sibling = row.current?.[side];
    if (sibling instanceof HTMLElement) sibling.focus();
    return sibling instanceof HTMLElement;
  }
  const moveDown = () => focusSibling('nextElementSibling');
  const moveUp = () => focusSibling('previousElementSibling') || onLeave();

  async function deleteRow(): Promise<void> {
    if (deleting) return;
    setDeleting(true);
    if (!moveDown()) moveUp();
    await remove(accountId, { ids: [memory.id] });
    setDeleting(false);
  }

  function stopEditing(): void {
    setEditing(false);
    row.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (editing) return;
    onKeys({
      ArrowDown: moveDown,
      ArrowUp: moveUp,
      Escape: onLeave,
      // On one of the row's buttons, Enter presses that button.
      Enter: event.target === row.current ? () => setEditing(true) : undefined,
      Delete: deleteRow,
      Backspace: deleteRow,
      p: () => togglePin(accountId, memory),
    })(event);
  }

  return (
    <li ref={row} class="memory-row" tabIndex={-1} aria-busy={deleting} onKeyDown={onKeyDown}>
      {editing ? (
        <TextForm
          multiline
          label={t.text}
          initial={memory.text}
          onSave={(text) => editText(accountId, memory.id, text)}
          onClose={stopEditing}
        />
      ) : (
        <>
          <p id={textIdOf(memory)} class="words">
            <Said text={memory.text} context={memory.context} />
          </p>
          <Meta memory={memory} />
          <RowButtons
            accountId={accountId}
            memory={memory}
            onEdit={() => setEditing(true)}
            onDelete={deleteRow}
          />
        </>
      )}
    </li>
  );
}
