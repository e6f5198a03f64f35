import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import { kit as t } from '../../i18n/strings';
import { Button } from './button';
import { openOnMount } from './focus';

const CONFIRMED = 'confirmed';

interface ConfirmProps {
  title: string;
  warning: string;
  /** The label of the button that goes ahead. */
  action: string;
  /** Another way out, beside the buttons. */
  children?: ComponentChildren;
  onClose(confirmed: boolean): void;
}

/** Asks before an erasure that can't be undone. */
export function Confirm({ title, warning, action, children, onClose }: ConfirmProps) {
  const titleId = useId();
  return (
    <dialog
      ref={openOnMount}
      class="card"
      aria-labelledby={titleId}
      onClose={(event) => onClose(event.currentTarget.returnValue === CONFIRMED)}
    >
      <form method="dialog" class="stack">
        <h2 id={titleId}>{title}</h2>
        <p class="muted">{warning}</p>
        <div class="row">
          <div class="grow">{children}</div>
          <Button type="submit" autofocus>
            {t.cancel}
          </Button>
          <Button type="submit" look="danger" icon="trash" value={CONFIRMED}>
            {action}
          </Button>
        </div>
      </form>
    </dialog>
  );
}
