import { status as t } from '../../i18n/strings';
import type { AccountSummary, Overview } from '../../protocol/library';
import { engine } from '../engine';
import { Button } from '../kit/button';
import { Empty } from '../kit/empty';
import { Notice } from '../kit/notice';
import { attempt } from '../kit/toast';
import { CLAUDE_URL } from '../links';

/** Consent is given only on the welcome page, beside what it covers. */
function GetStarted({ small }: { small?: boolean }) {
  return (
    <a class={`button primary ${small ? 'small' : ''}`} href="welcome.html" target="_blank" rel="noopener">
      {t.getStarted}
    </a>
  );
}

/** Not needed beside `NoAccount`, which says the same. */
export function OffNotice({ overview }: { overview: Overview }) {
  if (overview.settings.consented) return null;
  return (
    <Notice actions={<GetStarted small />}>
      <strong>{t.off}</strong>
      <p>{t.offHint}</p>
    </Notice>
  );
}

export function ModelsNotice({ overview: { models } }: { overview: Overview }) {
  if (models !== 'missing' && models !== 'failed') return null;
  return <Notice tone="warning">{t.keywordsOnly[models]}</Notice>;
}

export function StoreNotices({ accountId, summary }: { accountId: string; summary: AccountSummary }) {
  const { fault, failedJobs } = summary;
  const settle = (action: 'retry' | 'discard') =>
    attempt(() => Promise.all(failedJobs.map(({ id }) => engine.settleFailedJob({ accountId, id, action }))));
  return (
    <>
      {fault && (
        <Notice
          tone="error"
          actions={
            <a class="button small" href="library.html#import" target="_blank" rel="noopener">
              {t.backUp}
            </a>
          }
        >
          {t.faults[fault]}
        </Notice>
      )}
      {failedJobs.length > 0 && (
        <Notice
          tone="warning"
          actions={
            <>
              <Button small onClick={() => settle('retry')}>
                {t.retry}
              </Button>
              <Button small onClick={() => settle('discard')}>
                {t.discard}
              </Button>
            </>
          }
        >
          {t.failedJobs({ count: failedJobs.length })}
          <p class="small">{failedJobs.at(-1)?.error}</p>
        </Notice>
      )}
    </>
  );
}

export function NoAccount({ overview }: { overview: Overview }) {
  if (!overview.settings.consented) {
    return (
      <Empty icon="lock" title={t.off} hint={t.offHint}>
        <GetStarted />
      </Empty>
    );
  }
  return (
    <Empty icon="account" title={t.noAccount} hint={t.noAccountHint}>
      <a class="button" href={CLAUDE_URL} target="_blank" rel="noreferrer">
        {t.openClaude}
      </a>
    </Empty>
  );
}
