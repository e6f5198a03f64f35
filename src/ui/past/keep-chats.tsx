import { useState } from 'preact/hooks';
import type { Settings } from '../../chat/settings';
import { pastChats as t } from '../../i18n/strings';
import { Confirm } from '../kit/confirm';
import { Switch } from '../kit/field';
import { useSetting } from '../status/settings';

/** The switch. Turning it off erases, so that asks first. */
export function KeepChats({ settings }: { settings: Settings }) {
  const [isOn, choose] = useSetting(settings, 'keepChats');
  const [confirming, setConfirming] = useState(false);

  function answer(confirmed: boolean): void {
    setConfirming(false);
    if (confirmed) void choose(false);
  }

  return (
    <>
      <Switch
        label={t.keep}
        hint={t.keepHint}
        checked={isOn && !confirming}
        onChange={(checked) => (checked ? choose(true) : setConfirming(true))}
      />
      {confirming && (
        <Confirm
          title={t.turnOffTitle}
          warning={t.turnOffWarning}
          action={t.confirmTurnOff}
          onClose={answer}
        />
      )}
    </>
  );
}
