import { type Browser, browser } from 'wxt/browser';
import type { CapturedTurn } from '../chat/turn';
import type { BackgroundMessage } from '../protocol/background';
import { EngineError } from '../protocol/errors';
import type { EngineHome } from './engine-home';
import { showStatus } from './icon';

const RELAY_ATTEMPTS = 20;
const RELAY_DELAY_MS = 500;

const openPage = (page: 'welcome' | 'library') =>
  browser.tabs.create({ url: browser.runtime.getURL(`/${page}.html`) });

/** The tab may have closed, so this is the turn's last way in. */
async function relay(home: EngineHome, turn: CapturedTurn, attempt = 1): Promise<void> {
  try {
    await home.captureTurn(turn);
  } catch (error) {
    if (attempt === RELAY_ATTEMPTS || !(error instanceof EngineError) || error.code !== 'unreachable')
      throw error;
    await new Promise((resolve) => setTimeout(resolve, RELAY_DELAY_MS));
    await relay(home, turn, attempt + 1);
  }
}

async function handle(home: EngineHome, message: BackgroundMessage, { tab }: Browser.runtime.MessageSender) {
  switch (message.kind) {
    case 'start-engine':
      return home.start();
    case 'relay-turn':
      return relay(home, message.turn);
    case 'tab-status':
      return tab?.id === undefined ? undefined : showStatus(tab.id, message.status);
    case 'open-page':
      return openPage(message.page);
  }
}

/** Registers every listener at once, as a service worker must. */
export function listen(home: EngineHome): void {
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void openPage('welcome');
  });
  browser.runtime.onMessage.addListener((message: BackgroundMessage, sender, respond) => {
    if (sender.tab?.incognito) return false;
    handle(home, message, sender)
      .catch(console.warn)
      .finally(() => respond());
    return true;
  });
}
