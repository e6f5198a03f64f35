import { browser } from 'wxt/browser';
import { popup as t } from '../../i18n/strings';
import type { TabStatus } from '../../protocol/page';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { attempt, toast } from '../kit/toast';
import type { SiteTab } from './site-tab';

function Broken({ status: { broken, report } }: { status: TabStatus }) {
  const copy = (text: string) =>
    attempt(() => navigator.clipboard.writeText(text).then(() => toast(t.copied)));
  return (
    <Notice
      tone="error"
      actions={
        report && (
          <Button small icon="copy" onClick={() => copy(report)}>
            {t.copyReport}
          </Button>
        )
      }
    >
      {broken.map((part) => (
        <p key={part}>
          <strong>{t.brokenParts[part]}</strong>
        </p>
      ))}
      {t.broken}
    </Notice>
  );
}

export function TabNotice({ tab: { id, status } }: { tab: SiteTab }) {
  if (status?.condition === 'broken') return <Broken status={status} />;
  if (status?.condition === 'ignored') return <Notice>{t.ignored}</Notice>;
  if (status && status.condition !== 'account-changed') return null;
  return (
    <Notice
      tone="warning"
      actions={
        <Button small onClick={() => attempt(() => browser.tabs.reload(id))}>
          {t.reload}
        </Button>
      }
    >
      {status ? t.accountChanged : t.unconnected}
    </Notice>
  );
}
