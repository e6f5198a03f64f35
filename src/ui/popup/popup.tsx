import type { Pause, Settings } from '../../chat/settings';
import type { Place } from '../../chat/turn';
import { status as statusStrings, popup as t } from '../../i18n/strings';
import { engine } from '../engine';
import { Brand } from '../kit/brand';
import { Icon } from '../kit/icon';
import { ErrorNotice, Notice } from '../kit/notice';
import { Toasts } from '../kit/toast';
import { accountName } from '../library/names';
import { useLive } from '../live';
import { ModelsNotice, NoAccount, OffNotice } from '../status/notices';
import { describePause, narrowest, useCurrentPauses } from '../status/pauses';
import { Memories } from './memories';
import { PauseControl } from './pause-control';
import { type SiteTab, useSiteTab } from './site-tab';
import { TabNotice } from './tab-notice';
import './popup.css';

/** Only its tab knows of a new chat's pause. */
const isPausedNewChat = (tab?: SiteTab) => tab?.status?.condition === 'paused' && !tab.status.tab?.chatId;

function conditionOf(settings: Settings, pauses: Pause[], tab?: SiteTab): keyof typeof t.conditions {
  const inTab = tab && (tab.status?.condition ?? 'ignored');
  if (!settings.consented || (!settings.saving && !settings.sending)) return 'off';
  if (inTab === 'broken') return 'broken';
  if (pauses.length > 0 || isPausedNewChat(tab)) return 'paused';
  if (inTab === 'ignored' || inTab === 'account-changed') return 'idle';
  if (!settings.saving) return 'notSaving';
  return settings.sending ? 'on' : 'notSending';
}

export function Popup() {
  const { value: overview, error } = useLive(() => engine.overview(), []);
  const tab = useSiteTab();
  const [account, otherAccount] = overview?.accounts ?? [];
  const accountId = account?.id;
  const inTab = tab?.status?.tab;
  const place: Place = inTab && inTab.accountId === accountId ? inTab : {};

  const covered = { account: accountId, project: place.projectId, chat: place.chatId };
  const pauses = useCurrentPauses(overview?.pauses.filter(({ scope, id }) => covered[scope] === id) ?? []);
  const condition = overview && conditionOf(overview.settings, pauses, tab);
  const pause = narrowest(pauses);
  const consented = overview?.settings.consented;

  return (
    <div class="popup">
      <header>
        <h1>
          <Brand />
        </h1>
        <span class="condition" data-condition={condition} aria-live="polite">
          {condition && t.conditions[condition]}
        </span>
        {consented && accountId && (
          <PauseControl accountId={accountId} place={place} current={pause} settings={overview.settings} />
        )}
        <a
          class="button quiet icon-only"
          href="library.html"
          target="_blank"
          rel="noopener"
          aria-label={t.library}
          title={t.library}
        >
          <Icon name="library" />
        </a>
      </header>
      <main>
        <div class="notices stack">
          {account && (otherAccount || account.name) && (
            <p class="muted small">{t.whose({ account: accountName(account) })}</p>
          )}
          <ErrorNotice error={error} />
          {consented && tab && <TabNotice tab={tab} />}
          {pause && <Notice tone="warning">{describePause(pause, statusStrings.pausedHere)}</Notice>}
          {!pause && isPausedNewChat(tab) && <Notice tone="warning">{t.newChatPaused}</Notice>}
          {overview && accountId && <OffNotice overview={overview} />}
          {overview && <ModelsNotice overview={overview} />}
        </div>
        {overview && accountId ? (
          <Memories key={accountId} accountId={accountId} chatId={place.chatId} models={overview.models} />
        ) : (
          overview && <NoAccount overview={overview} />
        )}
        <Toasts />
      </main>
    </div>
  );
}
