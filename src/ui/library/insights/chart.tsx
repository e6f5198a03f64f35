import type { MemoryType } from '../../../memory/record';
import { formatNumber } from '../../format';

interface Bar {
  label: string;
  value: number;
  /** Shown in place of the bare value. */
  figure?: string;
  type?: MemoryType;
}

/** A description list, so that a screen reader gets the same labels and figures as the eye. */
export function Chart({ shape, bars }: { shape: 'bars' | 'captioned-bars' | 'columns'; bars: Bar[] }) {
  const largest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <dl class={`chart ${shape}`}>
      {bars.map(({ label, value, figure, type }) => (
        <div key={label} data-type={type} style={{ '--share': value / largest }}>
          <dt>{label}</dt>
          <dd>{figure ?? formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
