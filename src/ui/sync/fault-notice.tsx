import type { ComponentChildren } from 'preact';
import { syncFaults as faults, sync as t } from '../../i18n/strings';
import type { SyncFault } from '../../sync/fault';
import { engine } from '../engine';
import { Notice } from '../kit/notice';
import { useLive } from '../live';

interface FaultNoticeProps {
  fault: SyncFault | undefined;
  actions?: ComponentChildren;
}

export function FaultNotice({ fault, actions }: FaultNoticeProps) {
  if (!fault) return null;
  return (
    <Notice tone="error" actions={actions}>
      {faults[fault.cause]}
      {fault.detail && <p class="small">{fault.detail}</p>}
    </Notice>
  );
}

/** For the popup and the other views, where it would go unnoticed. */
export function SyncNotice({ accountId }: { accountId: string }) {
  const { value: status } = useLive(() => engine.syncStatus({ accountId }), [accountId]);
  if (!status?.fault) return null;
  return (
    <Notice
      tone="warning"
      actions={
        <a class="button small" href="library.html#sync" target="_blank" rel="noopener">
          {t.open}
        </a>
      }
    >
      {t.stuck} {faults[status.fault.cause]}
    </Notice>
  );
}
