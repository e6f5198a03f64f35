import { browser } from 'wxt/browser';
import { ASK_TAB_STATUS, tellBackground } from '../protocol/background';
import type { TabCondition, TabStatus } from '../protocol/page';
import { site } from '../site';
import type { PageSession } from './session';
import type { TabWatcher } from './tab-watcher';

export function conditionOf({ tab, state, ended }: TabWatcher, broken: TabStatus['broken']): TabCondition {
  if (ended === 'account-changed') return ended;
  if (broken.length > 0) return 'broken';
  if (!tab) return 'ignored';
  if (state?.pause) return 'paused';
  return state?.saving || state?.sending ? 'on' : 'off';
}

/** Tells the icon of each change, and answers the popup. */
export function reportStatus(session: PageSession, refresh: () => void): void {
  let reported: string | undefined;
  session.subscribe(() => {
    const { status } = session;
    const current = JSON.stringify(status);
    // An incognito chat or another product's page says nothing at all, unless the icon must be cleared.
    if (current === reported || (reported === undefined && status.condition === 'ignored')) return;
    reported = current;
    // It fails only when the extension is gone, and the icon with it.
    tellBackground({ kind: 'tab-status', status }).catch(() => undefined);
  });

  browser.runtime.onMessage.addListener((message, _sender, respond) => {
    if (message !== ASK_TAB_STATUS) return;
    refresh();
    const { status } = session;
    respond(status.broken.length > 0 ? { ...status, report: writeReport(status) } : status);
  });
}

function writeReport({ broken }: TabStatus): string {
  const { name, version } = browser.runtime.getManifest();
  return [
    `${name} ${version}`,
    navigator.userAgent,
    `Can't read: ${broken.join(', ')}`,
    site.describe(),
  ].join('\n');
}
