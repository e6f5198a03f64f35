import { browser } from 'wxt/browser';
import { toolbar } from '../i18n/strings';
import type { TabCondition, TabStatus } from '../protocol/page';

const BADGE_COLOUR = '#1b6656';

const LOOKS: Record<TabCondition, '' | 'paused-' | 'broken-'> = {
  on: '',
  off: 'paused-',
  paused: 'paused-',
  ignored: 'paused-',
  'account-changed': 'broken-',
  broken: 'broken-',
};

/** Shows a tab's count, or that it is paused or broken, on the toolbar icon. */
export async function showStatus(tabId: number, { condition, count }: TabStatus): Promise<void> {
  const look = LOOKS[condition];
  const text = look === 'broken-' ? '!' : condition === 'on' && count > 0 ? String(count) : '';
  await Promise.all([
    browser.action.setIcon({ tabId, path: { 16: `/icon/${look}16.png`, 32: `/icon/${look}32.png` } }),
    browser.action.setTitle({
      tabId,
      title: condition === 'on' ? 'claude-mem' : `claude-mem: ${toolbar[condition]}`,
    }),
    browser.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR }),
    browser.action.setBadgeText({ tabId, text }),
  ]);
}
