import { browser } from 'wxt/browser';
import { ASK_TAB_STATUS, type SyncState } from '../protocol/background';
import type { TabStatus } from '../protocol/page';
import { showStatus, showStuckSync } from './icon';

const siteTabs = () => browser.tabs.query({ url: browser.runtime.getManifest().host_permissions });

export async function followSync({ stuck }: SyncState): Promise<void> {
  await showStuckSync(stuck);
  for (const { id = 0 } of await siteTabs()) {
    const status: TabStatus | undefined = await browser.tabs
      .sendMessage(id, ASK_TAB_STATUS)
      .catch(() => undefined);
    if (status) await showStatus(id, status);
  }
}
