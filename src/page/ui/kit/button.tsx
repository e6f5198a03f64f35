import type { ButtonHTMLAttributes } from 'preact';
import { Icon, type IconName } from '../../../ui/kit/icon';
import { Words } from './words';

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'icon'> {
  label: string;
  icon?: IconName;
  /** `icon` shows the icon alone; `item` fills a row of a menu. */
  look?: 'plain' | 'accent' | 'primary' | 'icon' | 'item';
}

export function Button({ label, icon, look = 'plain', ...attributes }: Props) {
  const isIcon = look === 'icon';
  return (
    <button
      type="button"
      class={`button as-${look}`}
      aria-label={label}
      title={isIcon ? label : undefined}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {!isIcon && <Words text={label} />}
    </button>
  );
}
