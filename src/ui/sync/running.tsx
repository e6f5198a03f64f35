import { useState } from 'preact/hooks';
import { sync as t } from '../../i18n/strings';
import type { SyncStatus } from '../../protocol/sync';
import { engine } from '../engine';
import { formatTime } from '../format';
import { Button } from '../kit/button';
import { Section } from '../kit/section';
import { attempt, toast } from '../kit/toast';
import { allowAgain } from './access';
import { FaultNotice } from './fault-notice';

interface RunningProps {
  accountId: string;
  status: SyncStatus;
  onChange(): void;
}

export function Running({ accountId, status: { place, fault, syncedAt }, onChange }: RunningProps) {
  const [isSyncing, setSyncing] = useState(false);

  async function syncNow(): Promise<void> {
    setSyncing(true);
    await attempt(() => engine.syncNow({ accountId }));
    setSyncing(false);
  }

  const allow = () => attempt(() => allowAgain(place).then(syncNow));
  const turnOff = () => attempt(() => engine.turnOffSync({ accountId }).then(() => toast(t.turnedOff)));
  return (
    <Section title={t.isOn} hint={place.kind === 'webdav' ? place.url : place.name}>
      <FaultNotice
        fault={fault}
        actions={
          fault?.cause === 'no-access' && (
            <Button small onClick={allow}>
              {t.allow}
            </Button>
          )
        }
      />
      {fault?.cause === 'no-access' && place.kind === 'folder' && <p>{t.allowForGood}</p>}
      {!fault && <p>{syncedAt ? t.upToDate({ time: formatTime(syncedAt) }) : t.syncing}</p>}
      <div class="row">
        <Button aria-busy={isSyncing} onClick={syncNow}>
          {isSyncing ? t.syncing : t.syncNow}
        </Button>
        <Button onClick={onChange}>{t.change}</Button>
        <Button onClick={turnOff}>{t.turnOff}</Button>
      </div>
    </Section>
  );
}
