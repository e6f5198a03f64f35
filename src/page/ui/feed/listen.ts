import { inPage as t } from '../../../i18n/strings';
import type { PageSession } from '../../session';
import { feed } from './feed';
import { showReceipt } from './receipts';

/** Turns what the engine and the session report into entries of the feed. */
export function listenForNews(session: PageSession): void {
  let shownChatId = session.tab?.chatId;
  let hasStopped = false;

  session.subscribe(() => {
    const chatId = session.tab?.chatId;
    // Entries belong to their chat. A new chat that gets its id is still the same one.
    if (shownChatId && chatId !== shownChatId && !hasStopped) feed.clear();
    shownChatId = chatId;
  });

  session.engine.onEvent((event) => {
    const { tab } = session;
    if (event.kind !== 'receipt' || !tab) return;
    const { receipt } = event;
    if (receipt.accountId === tab.accountId && receipt.chatId === tab.chatId)
      showReceipt({ session, tab }, receipt);
  });

  session.onNotice((notice) => {
    const entry = { id: notice, lead: t.notices[notice], isWarning: true };
    if (notice !== 'account-changed' && notice !== 'extension-updated') return feed.post(entry);
    hasStopped = true;
    feed.clear();
    feed.post({ ...entry, stays: true, actions: [{ label: t.reload, run: () => location.reload() }] });
  });
}
