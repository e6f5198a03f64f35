import { browser } from 'wxt/browser';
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

const TITLES: Record<'en' | 'zh', Record<Exclude<TabCondition, 'on'>, string>> = {
  en: {
    off: 'memory is off',
    paused: 'paused',
    ignored: 'does nothing on this page',
    'account-changed': 'the account changed; reload this tab',
    broken: "can't read this page; click for details",
  },
  zh: {
    off: '记忆未开启',
    paused: '已暂停',
    ignored: '在此页面不工作',
    'account-changed': '账号已切换，请刷新此标签页',
    broken: '无法读取此页面，点击查看详情',
  },
};

/** Shows a tab's count, or that it is paused or broken, on the toolbar icon. */
export async function showStatus(tabId: number, { condition, count }: TabStatus): Promise<void> {
  const look = LOOKS[condition];
  const titles = TITLES[browser.i18n.getUILanguage().startsWith('zh') ? 'zh' : 'en'];
  const text = look === 'broken-' ? '!' : condition === 'on' && count > 0 ? String(count) : '';
  await Promise.all([
    browser.action.setIcon({ tabId, path: { 16: `/icon/${look}16.png`, 32: `/icon/${look}32.png` } }),
    browser.action.setTitle({
      tabId,
      title: condition === 'on' ? 'claude-mem' : `claude-mem: ${titles[condition]}`,
    }),
    browser.action.setBadgeBackgroundColor({ tabId, color: BADGE_COLOUR }),
    browser.action.setBadgeText({ tabId, text }),
  ]);
}
