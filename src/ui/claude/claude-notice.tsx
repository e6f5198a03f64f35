import { claudeFaults as faults, claude as t } from '../../i18n/strings';
import { needsUser } from '../../judge/claude/fault';
import { engine } from '../engine';
import { Notice } from '../kit/notice';
import { useLive } from '../live';

/** For views other than Settings, where a revoked key would go unnoticed. */
export function ClaudeNotice({ accountId }: { accountId: string }) {
  const { value: status } = useLive(() => engine.claudeStatus({ accountId }), [accountId]);
  if (!status?.isOn || !status.fault || !needsUser(status.fault)) return null;
  return (
    <Notice
      tone="warning"
      actions={
        <a class="button small" href="library.html#settings" target="_blank" rel="noopener">
          {t.openSettings}
        </a>
      }
    >
      {t.stopped} {faults[status.fault]}
    </Notice>
  );
}
