import { useLayoutEffect, useRef } from 'preact/hooks';
import { memory as memoryStrings, memoriesView as t } from '../../../i18n/strings';
import type { Memory } from '../../../memory/record';
import { onKeys } from '../../keys';
import { remove, togglePin } from '../../memory/actions';
import { Meta } from '../../memory/meta';
import { RowButtons, textIdOf } from '../../memory/row-buttons';
import { Said } from '../../memory/said';
import type { Ticked } from './selection';
import { ROW_HEIGHT, type Rows } from './window';

const PAGE_ROWS = 10;

interface MemoryListProps {
  accountId: string;
  rows: Rows;
  ticked: Ticked;
  openId?: string;
  onOpen(id: string): void;
  onScroll(top: number): void;
}

export function MemoryList({ accountId, rows, ticked, openId, onOpen, onScroll }: MemoryListProps) {
  const scroller = useRef<HTMLDivElement>(null);
  /** The row that takes the focus as soon as it has been fetched. */
  const wanted = useRef<number>(undefined);

  function focusWanted(): void {
    if (wanted.current === undefined) return;
    const row = scroller.current?.querySelector<HTMLElement>(`[aria-posinset="${wanted.current + 1}"] .open`);
    row?.focus({ preventScroll: true });
    if (row) wanted.current = undefined;
  }
  useLayoutEffect(focusWanted);

  function moveTo(position: number): void {
    const box = scroller.current;
    if (!box) return;
    wanted.current = Math.min(Math.max(position, 0), rows.total - 1);
    const top = wanted.current * ROW_HEIGHT;
    box.scrollTop = Math.min(Math.max(box.scrollTop, top + ROW_HEIGHT - box.clientHeight), top);
    focusWanted();
  }

  function deleteRow({ id }: Memory, position: number): void {
    moveTo(position + 1 < rows.total ? position + 1 : position - 1);
    ticked.set(id, false);
    void remove(accountId, { ids: [id] });
  }

  const keysOf = (memory: Memory, position: number) =>
    onKeys({
      ArrowDown: () => moveTo(position + 1),
      ArrowUp: () => moveTo(position - 1),
      PageDown: () => moveTo(position + PAGE_ROWS),
      PageUp: () => moveTo(position - PAGE_ROWS),
      Home: () => moveTo(0),
      End: () => moveTo(rows.total),
      Delete: () => deleteRow(memory, position),
      Backspace: () => deleteRow(memory, position),
      p: () => togglePin(accountId, memory),
      x: () => ticked.set(memory.id, !ticked.ids.has(memory.id)),
    });

  return (
    <div ref={scroller} class="windowed" onScroll={(event) => onScroll(event.currentTarget.scrollTop)}>
      <ul
        aria-label={memoryStrings.memories}
        style={{
          '--row-height': `${ROW_HEIGHT}px`,
          height: `${rows.total * ROW_HEIGHT}px`,
          paddingTop: `${Math.min(rows.offset, rows.total) * ROW_HEIGHT}px`,
        }}
      >
        {rows.memories.map((memory, index) => {
          const position = rows.offset + index;
          return (
            <li
              key={memory.id}
              aria-posinset={position + 1}
              aria-setsize={rows.total}
              aria-current={memory.id === openId}
              onKeyDown={keysOf(memory, position)}
            >
              <input
                type="checkbox"
                aria-label={t.select}
                aria-describedby={textIdOf(memory)}
                checked={ticked.ids.has(memory.id)}
                onChange={(event) => ticked.set(memory.id, event.currentTarget.checked)}
              />
              <button type="button" class="open" onClick={() => onOpen(memory.id)}>
                <span id={textIdOf(memory)} class="words">
                  <Said text={memory.text} context={memory.context} />
                </span>{' '}
                <Meta memory={memory} />
              </button>
              <RowButtons
                accountId={accountId}
                memory={memory}
                onDelete={() => deleteRow(memory, position)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
