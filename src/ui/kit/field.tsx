import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled {
  label: string;
  hint?: ComponentChildren;
}

interface FieldProps extends Labelled {
  /** Spread the argument on the control, which ties it to the label and the hint. */
  children(control: { id: string; 'aria-describedby': string | undefined }): ComponentChildren;
}

/** One setting: its label and hint, and its control beside them. */
export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div class="field">
      <div class="grow">
        <label for={id}>{label}</label>
        {hint && <p id={hintId}>{hint}</p>}
      </div>
      {children({ id, 'aria-describedby': hintId })}
    </div>
  );
}

interface SwitchProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <input
          {...control}
          type="checkbox"
          class="switch"
          checked={checked}
          disabled={disabled}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}
