import type { ComponentProps } from 'preact';
import { useContext } from 'preact/hooks';
import { Icon, type IconName } from './icon';
import { InOwnPage, PrivateText } from './private-text';

type NativeProps = Omit<ComponentProps<'button'>, 'class' | 'icon' | 'children'>;

interface ButtonProps extends NativeProps {
  /** `quiet` and `danger` are styled in our own pages, `accent` and `menu-item` inside claude.ai. */
  look?: 'primary' | 'quiet' | 'danger' | 'accent' | 'menu-item';
  small?: boolean;
  icon?: IconName;
  children: string;
}

export function Button({ look, small, icon, children: label, ...native }: ButtonProps) {
  const inOwnPage = useContext(InOwnPage);
  return (
    <button
      type="button"
      class={['button', look, small && 'small'].filter(Boolean).join(' ')}
      aria-label={inOwnPage ? undefined : label}
      {...native}
    >
      {icon && <Icon name={icon} />}
      {inOwnPage ? label : <PrivateText text={label} />}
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
