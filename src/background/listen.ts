import { browser } from 'wxt/browser';
import { hasAccess } from '../protocol/access';
import type { BackgroundAnswer, BackgroundMessage } from '../protocol/background';
import { EngineError } from '../protocol/errors';
import type { EngineHost } from './engine-host';
import { showStatus } from './icon';
import { followSync } from './sync-state';
import { TurnRelay } from './turn-relay';

const openPage = (page: 'welcome' | 'library', view?: string) =>
  browser.tabs.create({ url: browser.runtime.getURL(`/${page}.html${view ? (`#${view}` as const) : ''}`) });

function answerToFailure(error: unknown): BackgroundAnswer {
  console.warn(error);
  return error instanceof EngineError ? error.code : 'internal';
}

/** Registers every listener at once, as a service worker must. */
export function listen(host: EngineHost): void {
  const turnRelay = new TurnRelay(host);

  async function handle(message: BackgroundMessage, tabId: number | undefined) {
    switch (message.kind) {
      case 'start-engine':
        return host.start();
      case 'has-access':
        return hasAccess(message.url);
      case 'sync-state':
        return followSync(message.state);
      case 'relay-turn':
        return turnRelay.relay(message.turn);
      case 'hold-turns':
        return tabId === undefined ? undefined : turnRelay.hold(tabId, message.turns);
      case 'tab-status':
        return tabId === undefined ? undefined : showStatus(tabId, message.status);
      case 'open-page':
        return openPage(message.page, message.view);
    }
  }

  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void openPage('welcome');
  });
  browser.runtime.onMessage.addListener((message: BackgroundMessage, { tab }, respond) => {
    if (tab?.incognito) return false;
    handle(message, tab?.id)
      .then(
        (answer): BackgroundAnswer | boolean => (message.kind === 'has-access' ? answer === true : 'done'),
        answerToFailure,
      )
      .then(respond);
    return true;
  });
}
