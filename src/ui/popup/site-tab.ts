import { useLayoutEffect } from 'preact/hooks';
import { type Browser, browser } from 'wxt/browser';
import { ASK_TAB_STATUS } from '../../protocol/background';
import type { TabStatus } from '../../protocol/page';
import { CLAUDE_URL } from '../links';
import { useLive } from '../live';
import { onTabMessage } from '../tab-messages';

/** The claude.ai tab that the popup speaks of. It has no status if our script isn't running in it. */
export interface SiteTab {
  id: number;
  status?: TabStatus;
}

async function ask({ id, status: loading, discarded }: Browser.tabs.Tab): Promise<SiteTab[]> {
  if (id === undefined || discarded) return [];
  const status: TabStatus | undefined = await browser.tabs
    .sendMessage(id, ASK_TAB_STATUS)
    .catch(() => undefined);
  return status || loading === 'complete' ? [{ id, status }] : [];
}

/** The active tab. When the popup is itself a tab: a claude.ai tab that is broken, or else the last one used. */
async function findSiteTab(): Promise<SiteTab | undefined> {
  const inTab = await browser.tabs.getCurrent();
  const tabs = await browser.tabs.query({
    url: `${CLAUDE_URL}*`,
    ...(!inTab && { active: true, currentWindow: true }),
  });
  tabs.sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  const found = (await Promise.all(tabs.map(ask))).flat();
  return found.find(({ status }) => status?.condition === 'broken') ?? found[0];
}

export function useSiteTab(): SiteTab | undefined {
  const { value, refresh } = useLive(findSiteTab, []);
  useLayoutEffect(() => {
    const stopListening = onTabMessage('tab-status', refresh);
    browser.tabs.onRemoved.addListener(refresh);
    return () => {
      stopListening();
      browser.tabs.onRemoved.removeListener(refresh);
    };
  }, [refresh]);
  return value;
}
