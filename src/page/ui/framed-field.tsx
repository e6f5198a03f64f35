import { render } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { onKeys } from '../../ui/keys';
import { createStyledRoot } from './host';

interface Props {
  label: string;
  value: string;
  size: 'line' | 'note' | 'page';
  onInput(value: string): void;
  keys: Parameters<typeof onKeys>[0];
}

/**
 * A text field, focused as it appears. It lives in a blank frame, which is a document of its own: the page
 * can't hear its keys, search it, or read its selection, all of which it could do in a shadow root.
 */
export function FramedField({ label, value, size, onInput, keys }: Props) {
  const [container, setContainer] = useState<HTMLElement>();

  useLayoutEffect(() => {
    if (!container) return;
    const Tag = size === 'line' ? 'input' : 'textarea';
    render(
      <Tag
        class="entry"
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value)}
        onKeyDown={onKeys(keys)}
      />,
      container,
    );
  });

  useEffect(() => {
    const entry = container?.querySelector<HTMLTextAreaElement>('.entry');
    const caret = size === 'page' ? 0 : entry?.value.length;
    entry?.setSelectionRange(caret ?? 0, caret ?? 0);
    entry?.focus();
  }, [container, size]);

  function onLoad({ currentTarget }: { currentTarget: HTMLIFrameElement }) {
    const body = currentTarget.contentDocument?.body;
    if (!body) return;
    setContainer(Object.assign(createStyledRoot(body), { role: 'form', ariaLabel: label }));
  }

  return <iframe class={`field ${size}`} title={label} onLoad={onLoad} />;
}
