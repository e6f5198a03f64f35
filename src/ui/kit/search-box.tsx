import type { ComponentProps } from 'preact';
import { Icon } from './icon';

interface SearchBoxProps extends Pick<ComponentProps<'input'>, 'ref' | 'onKeyDown'> {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function SearchBox({ label, value, onChange, ...native }: SearchBoxProps) {
  return (
    <div class="search-box">
      <Icon name="search" />
      <input
        {...native}
        type="search"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}
