import { shorten } from '../../../block/note';
import { inPage as t } from '../../../i18n/strings';
import { fullText } from '../../../memory/full-text';
import { tellBackground } from '../../../protocol/background';
import type { MemoryCard, Receipt, ReceiptItem, Tab, UndoToken } from '../../../protocol/page';
import { formatList } from '../../../ui/format';
import type { InTab } from '../context';
import { type Action, type Entry, feed } from './feed';

const MAX_ASKED_LENGTH = 160;

const wordsOf = ({ id, text, context, about }: MemoryCard) => ({ id, text, context, about });

/** An entry's fields for a saved memory: its words, and a hint if it is ask-first. */
const savedWordsOf = (memory: MemoryCard) => ({
  ...wordsOf(memory),
  ...(memory.state === 'active' && memory.delivery === 'ask' && { remark: t.goesOnAClick }),
});

export const openLibrary = (view?: 'inbox'): Promise<void> =>
  tellBackground({ kind: 'open-page', page: 'library', view });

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
  memory: MemoryCard,
  method: 'forgetMemory' | 'markWrong',
): Promise<void> {
  const token = await context.session.engine.api[method]({ ...context.tab, id: memory.id });
  const lead = method === 'markWrong' ? t.markedWrong : t.receipts.forgotten;
  feed.post({ ...wordsOf(memory), lead, actions: [undoAction(context, token)] });
}

/** A fact of the user's own life stays in the project where it was said, until they say otherwise. */
function offerToWiden(context: InTab, memory: MemoryCard): Entry['question'] {
  if (!memory.mayWiden || memory.state !== 'active') return undefined;
  async function run() {
    const token = await context.session.engine.api.widenMemory({ ...context.tab, id: memory.id });
    feed.post({ ...savedWordsOf(memory), lead: t.widened, actions: [undoAction(context, token)] });
  }
  return { text: t.onlyInProject, answers: [{ label: t.useEverywhere, run }] };
}

/** An edit ends the chance to undo the saving, so its receipt offers to forget instead. */
async function editMemory(context: InTab, id: string, text: string): Promise<void> {
  const memory = await context.session.engine.api.editMemory({ ...context.tab, id, text });
  feed.post({
    ...savedWordsOf(memory),
    question: offerToWiden(context, memory),
    lead: memory.state === 'pending' ? t.receipts.review : t.receipts.saved,
    onEdit: (edited) => editMemory(context, id, edited),
    actions: [{ label: t.forget, run: () => removeMemory(context, memory, 'forgetMemory') }],
  });
}

/** Asks whether a memory takes the place of one that it may conflict with. */
function askToReplace(context: InTab, memory: MemoryCard, previous: MemoryCard): Entry['question'] {
  async function settle(keepBoth: boolean) {
    const pair = { keepId: memory.id, otherId: previous.id, keepBoth };
    const undo = await context.session.engine.api.resolveConflict({ ...context.tab, ...pair });
    feed.post(
      keepBoth
        ? {
            id: memory.id,
            lead: t.keptBoth,
            question: offerToWiden(context, memory),
            actions: [undoAction(context, undo)],
          }
        : entryOf(context, { kind: 'updated', memory, previous, undo }),
    );
  }
  return {
    text: t.askToReplace({ text: shorten(fullText(previous), MAX_ASKED_LENGTH).replace(/[.。]$/, '') }),
    answers: [
      { label: t.replace, run: () => settle(false) },
      { label: t.keepBoth, run: () => settle(true) },
    ],
  };
}

function entryOf(context: InTab, item: ReceiptItem): Entry {
  const { id } = item.memory;
  const onEdit = (edited: string) => editMemory(context, id, edited);
  const review = item.kind === 'review' ? [{ label: t.review, run: () => openLibrary('inbox') }] : [];
  return {
    ...savedWordsOf(item.memory),
    lead: t.receipts[item.kind],
    question: offerToWiden(context, item.memory),
    ...(item.kind === 'updated' && { before: item.previous.text }),
    ...(item.kind === 'conflict' && {
      question: askToReplace(context, item.memory, item.previous),
      stays: true,
    }),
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

/** One line that stays, in the place of a receipt for each memory. */
export function sumUp(items: readonly ReceiptItem[]): Entry {
  // Words that were saved and then said again are one memory.
  const firsts = items.filter((item) => item === items.find(({ memory }) => memory.id === item.memory.id));
  const counts = (['saved', 'updated', 'conflict', 'review', 'restated'] as const).flatMap((kind) => {
    const count = firsts.filter((item) => item.kind === kind).length;
    return count > 0 ? t.chatCounts[kind]({ count }) : [];
  });
  const parts = firsts.map(({ memory }) => memory.id);
  return { id: 'chat', lead: t.chatSummary({ counts: formatList(counts) }), parts, stays: true };
}

export function showReceipt(
  context: InTab,
  { items, proposal, forgotNothing, refusedSecret, mayForget = [] }: Receipt,
): void {
  feed.release([...items.map(({ memory }) => memory), ...mayForget].map(({ id }) => id));
  for (const item of items) feed.post(entryOf(context, item));
  if (forgotNothing) feed.post({ id: 'forgot-nothing', lead: t.forgotNothing, isWarning: true });
  if (refusedSecret) feed.post({ id: 'refused-secret', lead: t.refusedSecret, isWarning: true });
  for (const memory of mayForget) {
    const actions = [{ label: t.forget, run: () => removeMemory(context, memory, 'forgetMemory') }];
    feed.post({ ...wordsOf(memory), lead: t.mayForget, stays: true, actions });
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
