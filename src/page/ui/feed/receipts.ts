import { tellBackground } from '../../../protocol/background';
import type { Receipt, ReceiptItem, UndoToken } from '../../../protocol/page';
import type { InTab } from '../context';
import { t } from '../strings';
import { type Action, type Entry, feed } from './feed';

export const openLibrary = (): Promise<void> => tellBackground({ kind: 'open-page', page: 'library' });

export function undoAction({ session, tab }: InTab, token: UndoToken): Action {
  return {
    label: t.undo,
    async run() {
      await session.engine.api.undo({ ...tab, token });
      feed.post({ id: 'undone', lead: t.undone });
    },
  };
}

function entryOf(context: InTab, item: ReceiptItem): Entry {
  const { id, text } = item.memory;
  async function onEdit(edited: string) {
    const memory = await context.session.engine.api.editMemory({ ...context.tab, id, text: edited });
    feed.post(entryOf(context, { ...item, memory }));
  }
  const review = item.kind === 'review' ? [{ label: t.review, run: openLibrary }] : [];
  return {
    id,
    lead: t.receipts[item.kind],
    text,
    ...(item.kind === 'updated' && { before: item.previous.text }),
    ...(item.kind === 'conflict' && { remark: t.differsFrom(item.previous.text) }),
    ...(item.kind !== 'forgotten' && item.kind !== 'done' && { onEdit }),
    actions: [...review, undoAction(context, item.undo)],
  };
}

export function showReceipt(context: InTab, { items, proposal }: Receipt): void {
  for (const item of items) feed.post(entryOf(context, item));
  if (!proposal) return;
  const { session, tab } = context;
  const run = async () =>
    showReceipt(context, await session.engine.api.remember({ ...tab, text: proposal, speaker: 'claude' }));
  feed.post({
    id: 'proposal',
    lead: t.proposal,
    text: proposal,
    stays: true,
    actions: [{ label: t.remember, run }],
  });
}
