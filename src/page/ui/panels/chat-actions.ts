import { inPage as t } from '../../../i18n/strings';
import { site } from '../../../site';
import type { InTab } from '../context';
import { feed } from '../feed/feed';
import { saveInPlace, sumUp, undoAction } from '../feed/receipts';

export async function rememberChat(context: InTab, chatId: string): Promise<void> {
  const progress = { id: 'chat', lead: t.readingChat, stays: true };
  for (const summary of feed.entries().filter(({ parts }) => parts)) feed.remove(summary);
  feed.post(progress);
  try {
    const turns = await site.transcript.readUserTurns();
    // Rows read after the user left could be another chat's.
    if (context.session.tab?.chatId !== chatId) return;
    const receipt = await saveInPlace(context, (tab) =>
      context.session.engine.api.rememberChat({ ...tab, chatId, turns }),
    );
    if (receipt && receipt.items.length > 1) feed.post(sumUp(receipt.items));
    if (receipt?.items.length === 0 && !receipt.refusedSecret) feed.post({ id: 'chat', lead: t.nothingNew });
  } finally {
    feed.remove(progress);
  }
}

export async function forgetChat(context: InTab, chatId: string): Promise<void> {
  const { count, staying, wasKept, undo } = await context.session.engine.api.forgetChat({
    ...context.tab,
    chatId,
  });
  const { handoff } = context.session;
  if (handoff.current?.from.chatId === chatId) handoff.set(undefined);
  feed.clear();
  feed.post({
    id: 'chat',
    lead: (wasKept ? t.forgotKeptChat({ count }) : t.forgotChat({ count, staying })) + t.staying({ staying }),
    actions: count + staying > 0 || wasKept ? [undoAction(context, undo)] : [],
  });
}
