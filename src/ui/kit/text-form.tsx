import { useState } from 'preact/hooks';
import { kit as t } from '../../i18n/strings';
import { onKeys } from '../keys';
import { Button } from './button';
import { focusOnMount } from './focus';
import { ErrorNotice } from './notice';

interface TextFormProps {
  label: string;
  initial?: string;
  /** A memory, in which Shift+Enter starts a new line. Otherwise a name. */
  multiline?: boolean;
  /** If it rejects, the form stays open with the text and says why. */
  onSave(text: string): Promise<unknown>;
  onClose(): void;
}

/** Edits one text in place. Enter saves and Escape cancels. */
export function TextForm({ label, initial = '', multiline, onSave, onClose }: TextFormProps) {
  const [text, setText] = useState(initial);
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState<unknown>();

  function save(): void {
    if (saving) return;
    if (initial && text === initial) {
      onClose();
      return;
    }
    setSaving(true);
    onSave(text.trim())
      .then(onClose, setError)
      .finally(() => setSaving(false));
  }

  const control = {
    ref: focusOnMount,
    'aria-label': label,
    placeholder: label,
    value: text,
    onInput: (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value),
    onKeyDown: onKeys({ Enter: save, Escape: onClose }),
  };
  return (
    <div class="text-form row">
      {multiline ? <textarea class="words" {...control} /> : <input class="grow" {...control} />}
      <Button small look="primary" onClick={save} onKeyDown={onKeys({ Escape: onClose })}>
        {t.save}
      </Button>
      <Button small onClick={onClose} onKeyDown={onKeys({ Escape: onClose })}>
        {t.cancel}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}
