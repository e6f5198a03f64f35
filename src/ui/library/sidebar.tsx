import { library as t } from '../../i18n/strings';
import type { AccountInfo, AccountSummary } from '../../protocol/library';
import { formatNumber } from '../format';
import { Brand } from '../kit/brand';
import { Icon } from '../kit/icon';
import { Select } from '../kit/select';
import { accountName } from './names';
import { VIEWS, type ViewName } from './views';

interface SidebarProps {
  current: ViewName;
  summary?: AccountSummary;
  accounts: AccountInfo[];
  accountId?: string;
  onChooseAccount(id: string): void;
}

export function Sidebar({ current, summary, accounts, accountId, onChooseAccount }: SidebarProps) {
  const waiting: Partial<Record<ViewName, number>> = {
    inbox: summary?.pending,
    conflicts: summary?.conflicts,
  };
  return (
    <header class="sidebar">
      <Brand />
      <nav aria-label={t.navigation}>
        {(Object.keys(VIEWS) as ViewName[]).map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === current ? 'page' : undefined}>
            <Icon name={VIEWS[name].icon} />
            {t.views[name].title}
            {waiting[name] ? <span class="waiting"> {formatNumber(waiting[name])}</span> : null}
          </a>
        ))}
      </nav>
      {accountId && accounts.length > 1 && (
        <Select
          aria-label={t.account}
          value={accountId}
          options={accounts.map((account) => [account.id, accountName(account)])}
          onChange={onChooseAccount}
        />
      )}
    </header>
  );
}
