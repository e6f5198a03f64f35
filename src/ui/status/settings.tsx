import { useLayoutEffect, useState } from 'preact/hooks';
import type { Settings } from '../../chat/settings';
import { status as t } from '../../i18n/strings';
import { engine } from '../engine';
import { Switch } from '../kit/field';
import { attempt } from '../kit/toast';

/** A setting's value, which shows the user's choice at once, and goes back if the engine refuses it. */
export function useSetting<Key extends keyof Settings>(settings: Settings, key: Key) {
  const stored = settings[key];
  const [shown, setShown] = useState(stored);
  useLayoutEffect(() => setShown(stored), [stored]);

  async function choose(value: Settings[Key]): Promise<void> {
    setShown(value);
    const saved = await attempt(() => engine.updateSettings({ [key]: value }).then(() => true));
    if (!saved) setShown(stored);
  }
  return [shown, choose] as const;
}

export function SavingAndSending({ settings }: { settings: Settings }) {
  const [saving, setSaving] = useSetting(settings, 'saving');
  const [sending, setSending] = useSetting(settings, 'sending');
  return (
    <>
      <Switch label={t.saving} checked={saving} onChange={setSaving} />
      <Switch label={t.sending} checked={sending} onChange={setSending} />
    </>
  );
}
