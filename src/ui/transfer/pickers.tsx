import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { transfer as t } from '../../i18n/strings';
import { MAX_MEMORY_LENGTH } from '../../memory/record';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { session } from './session';

/** A file may be dropped anywhere on the page. Left alone, the browser would open it in place of the page. */
function useDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const onDrag = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        setOver(type === 'dragover');
        if (type === 'drop') session.pick([...event.dataTransfer.files]);
      };
      window.addEventListener(type, onDrag, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

export function FilePicker() {
  const isOver = useDrop();
  return (
    <label class={isOver ? 'drop-zone over' : 'drop-zone'}>
      <Icon name="upload" />
      <strong>{t.choose}</strong>
      <span class="muted small">{t.accepts}</span>
      <input
        type="file"
        multiple
        class="visually-hidden"
        onChange={({ currentTarget: input }) => {
          session.pick([...(input.files ?? [])]);
          // Otherwise picking the same file again, to resume, would be no change.
          input.value = '';
        }}
      />
    </label>
  );
}

/** Such a line is skipped, so the box keeps it for the user to split. */
const hasOverlongLine = (text: string) => text.split('\n').some(({ length }) => length > MAX_MEMORY_LENGTH);

export function PasteBox() {
  const id = useId();
  const [text, setText] = useState('');
  function read(): void {
    session.pick([new File([text], t.pastedName)], () =>
      setText((now) => (now === text && !hasOverlongLine(text) ? '' : now)),
    );
  }
  return (
    <div class="paste-box stack">
      <label for={id}>{t.paste}</label>
      <textarea id={id} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      {text.trim() && <Button onClick={read}>{t.readList}</Button>}
    </div>
  );
}
