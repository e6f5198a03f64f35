import { useState } from 'preact/hooks';
import { engine } from '../engine';
import { ErrorNotice } from '../kit/notice';
import { useLive } from '../live';
import { Devices } from './devices';
import { Mcp } from './mcp';
import { Running } from './running';
import { SetUp } from './set-up';
import './sync.css';

export function SyncView({ accountId }: { accountId: string }) {
  const { value: status, error, refresh } = useLive(() => engine.syncStatus({ accountId }), [accountId]);
  const [isChanging, setChanging] = useState(false);
  if (status === undefined) return <ErrorNotice error={error} />;

  function close(): void {
    setChanging(false);
    refresh();
  }

  return (
    <>
      {status && !isChanging ? (
        <>
          <Running accountId={accountId} status={status} onChange={() => setChanging(true)} />
          <Devices accountId={accountId} status={status} />
        </>
      ) : (
        <SetUp accountId={accountId} current={status} onClose={close} />
      )}
      <Mcp accountId={accountId} place={status?.place} />
    </>
  );
}
