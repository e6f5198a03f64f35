import { useState } from 'preact/hooks';
import { sync as t } from '../../i18n/strings';
import type { SyncStatus } from '../../protocol/sync';
import type { SyncedDevice } from '../../sync/format';
import { engine } from '../engine';
import { formatDate, formatTime } from '../format';
import { Button } from '../kit/button';
import { Section } from '../kit/section';
import { attempt, toast } from '../kit/toast';

export function Devices({ accountId, status }: { accountId: string; status: SyncStatus }) {
  const [removing, setRemoving] = useState<string>();
  const { deviceId: ownId, deviceName, syncedAt } = status;
  const written = status.devices.find(({ id }) => id === ownId);
  const devices: SyncedDevice[] = [
    { id: ownId, name: deviceName, syncedAt: syncedAt ?? written?.syncedAt ?? 0 },
    ...status.devices.filter((device) => device !== written),
  ];

  async function remove(deviceId: string): Promise<void> {
    setRemoving(deviceId);
    const outcome = await attempt(() => engine.removeDevice({ accountId, deviceId }));
    setRemoving(undefined);
    if (outcome && !outcome.fault) toast(t.removed);
  }

  return (
    <Section title={t.devices} hint={t.devicesHint}>
      <ul class="divided">
        {devices.map(({ id, name, syncedAt: at }) => (
          <li key={id} class="row">
            <div class="grow">
              <p class="row">
                <span class="words">{name || id}</span>
                {id === ownId && <span class="tag">{t.thisDevice}</span>}
              </p>
              {at > 0 && (
                <p class="muted small">{t.lastSynced({ date: formatDate(at), time: formatTime(at) })}</p>
              )}
            </div>
            {id !== ownId && (
              <Button
                small
                icon="trash"
                aria-label={t.removeNamed({ name: name || id })}
                aria-busy={removing === id}
                onClick={() => remove(id)}
              >
                {t.remove}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
