import type { ComponentType } from 'preact';
import type { library as t } from '../../i18n/strings';
import type { Overview } from '../../protocol/library';
import type { IconName } from '../kit/icon';
import { ChatsView } from '../past/chats-view';
import { SyncView } from '../sync/sync-view';
import { TransferView } from '../transfer/transfer-view';
import { InsightsView } from './insights/insights-view';
import { MemoriesView } from './memories/memories-view';
import { ProfileView } from './profile/profile-view';
import { ConflictsView } from './review/conflicts-view';
import { CorrectionsView } from './review/corrections-view';
import { InboxView } from './review/inbox-view';
import { AccountsView } from './settings/accounts-view';
import { SettingsView } from './settings/settings-view';
import { TrialView } from './trial/trial-view';

export type ViewName = keyof typeof t.views;

interface ViewProps<AccountId> {
  accountId: AccountId;
  overview: Overview;
  onChooseAccount(id: string): void;
}

type View = { icon: IconName } & (
  | { needsAccount: true; Content: ComponentType<ViewProps<string>> }
  | { needsAccount: false; Content: ComponentType<ViewProps<string | undefined>> }
);

/** In the order of the navigation. Each is at `library.html#name`. */
export const VIEWS: Record<ViewName, View> = {
  profile: { icon: 'library', needsAccount: true, Content: ProfileView },
  memories: { icon: 'memory', needsAccount: true, Content: MemoriesView },
  chats: { icon: 'history', needsAccount: true, Content: ChatsView },
  inbox: { icon: 'inbox', needsAccount: true, Content: InboxView },
  conflicts: { icon: 'conflict', needsAccount: true, Content: ConflictsView },
  try: { icon: 'chat', needsAccount: true, Content: TrialView },
  insights: { icon: 'chart', needsAccount: true, Content: InsightsView },
  corrections: { icon: 'edit', needsAccount: true, Content: CorrectionsView },
  import: { icon: 'download', needsAccount: false, Content: TransferView },
  sync: { icon: 'sync', needsAccount: true, Content: SyncView },
  accounts: { icon: 'account', needsAccount: true, Content: AccountsView },
  settings: { icon: 'settings', needsAccount: false, Content: SettingsView },
};
