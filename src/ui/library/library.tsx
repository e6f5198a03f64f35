import { useLayoutEffect, useState } from 'preact/hooks';
import { library as t } from '../../i18n/strings';
import type { Overview } from '../../protocol/library';
import { ClaudeNotice } from '../claude/claude-notice';
import { engine } from '../engine';
import { ErrorNotice } from '../kit/notice';
import { Toasts } from '../kit/toast';
import { useLive } from '../live';
import { ModelsNotice, NoAccount, OffNotice, StoreNotices } from '../status/notices';
import { SyncNotice } from '../sync/fault-notice';
import { useTitle } from '../title';
import { BackupReminder } from '../transfer/backup-reminder';
import { Sidebar } from './sidebar';
import { VIEWS, type ViewName } from './views';
import './library.css';

/** Kept for the tab, so that a reload stays on the same account. */
const CHOSEN_ACCOUNT = 'account';

function viewInAddress(): ViewName {
  const name = location.hash.slice(1);
  return Object.hasOwn(VIEWS, name) ? (name as ViewName) : 'profile';
}

function useViewName(): ViewName {
  const [name, setName] = useState(viewInAddress);
  useLayoutEffect(() => {
    const follow = () => setName(viewInAddress());
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, []);
  return name;
}

/** Opens on the last active account and stays there, so that another tab can't move a bulk action's target. */
function useAccount({ accounts = [] }: Partial<Overview> = {}) {
  const [chosen, choose] = useState(sessionStorage.getItem(CHOSEN_ACCOUNT) ?? undefined);
  const accountId = (accounts.find(({ id }) => id === chosen) ?? accounts[0])?.id;
  useLayoutEffect(() => {
    if (!accountId) return;
    choose(accountId);
    sessionStorage.setItem(CHOSEN_ACCOUNT, accountId);
  }, [accountId]);
  return [accountId, choose] as const;
}

export function Library() {
  const name = useViewName();
  const view = VIEWS[name];
  const { title, lead } = t.views[name];
  useTitle(`${title} · claude-mem`);

  const { value: overview, error } = useLive(() => engine.overview(), []);
  const [accountId, chooseAccount] = useAccount(overview);
  const { value: summary } = useLive(
    async () => (accountId ? engine.summary({ accountId }) : undefined),
    [accountId],
  );

  function content(known: Overview) {
    const shared = { overview: known, onChooseAccount: chooseAccount };
    if (!view.needsAccount) return <view.Content key={accountId} accountId={accountId} {...shared} />;
    return accountId ? (
      <view.Content key={accountId} accountId={accountId} {...shared} />
    ) : (
      <NoAccount overview={known} />
    );
  }

  return (
    <div class="library">
      <Sidebar
        current={name}
        summary={summary}
        accounts={overview?.accounts ?? []}
        accountId={accountId}
        onChooseAccount={chooseAccount}
      />
      <main data-view={name}>
        <div class="heading">
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        <ErrorNotice error={error} />
        {overview && (accountId || !view.needsAccount) && <OffNotice overview={overview} />}
        {overview && <ModelsNotice overview={overview} />}
        {accountId && summary && <StoreNotices accountId={accountId} summary={summary} />}
        {accountId && name !== 'settings' && <ClaudeNotice accountId={accountId} />}
        {accountId && name !== 'sync' && <SyncNotice accountId={accountId} />}
        {accountId && (name === 'profile' || name === 'memories') && <BackupReminder accountId={accountId} />}
        {overview && content(overview)}
        <Toasts />
      </main>
    </div>
  );
}
