import { type Browser, browser } from 'wxt/browser';
import type { BackgroundMessage } from '../protocol/background';
import { CLAUDE_URL } from './links';

/** What a claude.ai tab tells the service worker reaches our pages too. Returns a way to stop listening. */
export function onTabMessage(kind: BackgroundMessage['kind'], listener: () => unknown): () => void {
  function hear(message: BackgroundMessage, sender: Browser.runtime.MessageSender): void {
    if (message.kind === kind && sender.url?.startsWith(CLAUDE_URL)) listener();
  }
  browser.runtime.onMessage.addListener(hear);
  return () => browser.runtime.onMessage.removeListener(hear);
}
