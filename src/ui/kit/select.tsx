import type { ComponentProps } from 'preact';

export type Options<Value extends string> = readonly (readonly [value: Value, label: string])[];

export const optionsOf = <Value extends string>(labels: Record<Value, string>) =>
  Object.entries(labels) as [Value, string][];

interface SelectProps<Value extends string>
  extends Pick<ComponentProps<'select'>, 'id' | 'class' | 'aria-label' | 'aria-describedby'> {
  value: Value;
  options: Options<Value>;
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({ value, options, onChange, ...native }: SelectProps<Value>) {
  return (
    <select {...native} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}
