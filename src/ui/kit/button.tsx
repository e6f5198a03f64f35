import type { ComponentProps } from 'preact';
import { Icon, type IconName } from './icon';

type NativeProps = Omit<ComponentProps<'button'>, 'class' | 'icon'>;

interface ButtonProps extends NativeProps {
  look?: 'primary' | 'quiet' | 'danger';
  small?: boolean;
  icon?: IconName;
}

export function Button({ look, small, icon, children, ...native }: ButtonProps) {
  return (
    <button type="button" class={['button', look, small && 'small'].filter(Boolean).join(' ')} {...native}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ icon, label, ...native }: NativeProps & { icon: IconName; label: string }) {
  return (
    <button type="button" class="button quiet icon-only" aria-label={label} title={label} {...native}>
      <Icon name={icon} />
    </button>
  );
}
