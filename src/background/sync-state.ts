import { browser } from 'wxt/browser';
import { ASK_TAB_STATUS, type SyncState } from '../protocol/background';
import type { TabStatus } from '../protocol/page';
import { showStatus, showStuckSync } from './icon';

const ALARM = 'sync';
const ALARM_MINUTES = 0.6;

const siteTabs = () => browser.tabs.query({ url: browser.runtime.getManifest().host_permissions });

export async function followSync({ isOn, stuck }: SyncState): Promise<void> {
  if (import.meta.env.FIREFOX)
    await (isOn
      ? browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES })
      : browser.alarms.clear(ALARM));
  await showStuckSync(stuck);
  for (const { id = 0 } of await siteTabs()) {
    const status: TabStatus | undefined = await browser.tabs
      .sendMessage(id, ASK_TAB_STATUS)
      .catch(() => undefined);
    if (status) await showStatus(id, status);
  }
}

/** Firefox suspends an idle engine with its timers, even under an open tab. Starting it runs a round. */
export function wakeForSync(startEngine: () => Promise<void>): void {
  browser.alarms.onAlarm.addListener(async () => {
    if ((await siteTabs()).length > 0) await startEngine();
  });
}
