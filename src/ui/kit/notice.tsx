import type { ComponentChildren } from 'preact';
import { describeError } from '../errors';
import { Icon } from './icon';

const ICONS = { info: 'info', success: 'check', warning: 'warning', error: 'warning' } as const;

interface NoticeProps {
  /** `error` is announced as an alert. */
  tone?: keyof typeof ICONS;
  children: ComponentChildren;
  actions?: ComponentChildren;
}

export function Notice({ tone = 'info', children, actions }: NoticeProps) {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={ICONS[tone]} />
      <div class="stack grow">
        <div>{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
    </div>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNotice({ error }: { error: unknown }) {
  return error ? <Notice tone="error">{describeError(error)}</Notice> : null;
}
