import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

interface EmptyProps {
  icon: IconName;
  title: string;
  hint?: string;
  children?: ComponentChildren;
}

export function Empty({ icon, title, hint, children }: EmptyProps) {
  return (
    <div class="empty stack">
      <Icon name={icon} />
      <h2>{title}</h2>
      {hint && <p class="muted">{hint}</p>}
      {children}
    </div>
  );
}
