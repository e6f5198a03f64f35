import { tellBackground } from '../../../protocol/background';
import type { MemoryCard, Receipt, ReceiptItem, Tab, UndoToken } from '../../../protocol/page';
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

/** Deletes a memory, or marks it as wrong, and offers to undo that. */
export async function removeMemory(
  context: InTab,
  { id, text }: MemoryCard,
  method: 'forgetMemory' | 'markWrong',
): Promise<void> {
  const token = await context.session.engine.api[method]({ ...context.tab, id });
  const lead = method === 'markWrong' ? t.markedWrong : t.receipts.forgotten;
  feed.post({ id, lead, text, actions: [undoAction(context, token)] });
}

/** An edit ends the chance to undo the saving, so its receipt offers to forget instead. */
async function editMemory(context: InTab, id: string, text: string): Promise<void> {
  const memory = await context.session.engine.api.editMemory({ ...context.tab, id, text });
  feed.post({
    id,
    lead: memory.state === 'pending' ? t.receipts.review : t.receipts.saved,
    text: memory.text,
    onEdit: (edited) => editMemory(context, id, edited),
    actions: [{ label: t.forget, run: () => removeMemory(context, memory, 'forgetMemory') }],
  });
}

function entryOf(context: InTab, item: ReceiptItem): Entry {
  const { id, text } = item.memory;
  const onEdit = (edited: string) => editMemory(context, id, edited);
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

/** Saves at the user's click, and shows the receipt. A project's facts must not be saved for the whole account. */
export async function saveInPlace(
  { session }: InTab,
  save: (tab: Tab) => Promise<Receipt>,
): Promise<Receipt | undefined> {
  const tab = await session.tabWithProject();
  if (!tab) {
    feed.post({ id: 'not-saved', lead: t.notSavedInUnknownProject, isWarning: true });
    return undefined;
  }
  const receipt = await save(tab);
  showReceipt({ session, tab }, receipt);
  return receipt;
}

export function showReceipt(
  context: InTab,
  { items, proposal, forgotNothing, mayForget = [] }: Receipt,
): void {
  for (const item of items) feed.post(entryOf(context, item));
  if (forgotNothing) feed.post({ id: 'forgot-nothing', lead: t.forgotNothing, isWarning: true });
  for (const memory of mayForget) {
    const actions = [{ label: t.forget, run: () => removeMemory(context, memory, 'forgetMemory') }];
    feed.post({ id: memory.id, lead: t.mayForget, text: memory.text, stays: true, actions });
  }
  if (!proposal) return;
  const run = () =>
    saveInPlace(context, (tab) =>
      context.session.engine.api.remember({ ...tab, text: proposal, speaker: 'claude' }),
    );
  feed.post({
    id: 'proposal',
    lead: t.proposal,
    text: proposal,
    stays: true,
    actions: [{ label: t.remember, run }],
  });
}
