import { browser } from 'wxt/browser';
import { syncFaults, toolbar } from '../i18n/strings';
import type { TabCondition, TabStatus } from '../protocol/page';
import type { SyncCause } from '../sync/fault';

const BADGE_COLOUR = '#1b6656';
const NAME = 'claude-mem';

type Look = '' | 'paused-' | 'broken-';

const LOOKS: Record<TabCondition, Look> = {
  on: '',
  off: 'paused-',
  paused: 'paused-',
  ignored: 'paused-',
  'account-changed': 'broken-',
  broken: 'broken-',
};

/** With no `tabId`, for every tab that has no look of its own. */
async function draw(tabId: number | undefined, look: Look, title: string, count = 0): Promise<void> {
  const text = look === 'broken-' ? '!' : count > 0 ? String(count) : '';
  await Promise.all([
    browser.action.setIcon({ tabId, path: { 16: `/icon/${look}16.png`, 32: `/icon/${look}32.png` } }),
    browser.action.setTitle({ tabId, title }),
    browser.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR }),
    browser.action.setBadgeText({ tabId, text }),
  ]);
}

export function showStuckSync(cause: SyncCause | undefined): Promise<void> {
  if (!cause) return draw(undefined, '', NAME);
  return draw(undefined, 'broken-', `${NAME}: ${toolbar.syncStuck({ why: syncFaults[cause] })}`);
}

/** Shows a tab's count on the toolbar icon, or that it is paused or broken, or that sync is stuck. */
export async function showStatus(tabId: number, { condition, count }: TabStatus): Promise<void> {
  if (condition !== 'on') return draw(tabId, LOOKS[condition], `${NAME}: ${toolbar[condition]}`);
  // The icon itself remembers, since a service worker doesn't.
  const [badge, title] = await Promise.all([browser.action.getBadgeText({}), browser.action.getTitle({})]);
  return badge ? draw(tabId, 'broken-', title) : draw(tabId, '', NAME, count);
}
