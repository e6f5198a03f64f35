import { MAX_MEMORY_LENGTH } from '../../memory/record';
import type { ImportItem, ListEntry } from '../../transfer/items';
import type { Account } from '../account';
import { describeAll } from '../describe';

const JOINT = /^[:：]?\s*/;

/**
 * A batch's list entries, each with its place in the batch. A lead-in that is an assistant's chatter is taken off its
 * lines, and shown once, unticked.
 */
export async function entriesApartFromChatter(
  account: Account,
  items: readonly ImportItem[],
): Promise<[offset: number, entry: ListEntry][]> {
  const leadIns = [...new Set(items.flatMap((item) => (item.kind === 'entry' && item.leadIn) || []))].filter(
    ({ length }) => length <= MAX_MEMORY_LENGTH,
  );
  const described = await describeAll(
    account,
    leadIns.map((text) => ({ text, at: Date.now() })),
  );
  const chatter = new Set(leadIns.filter((_, row) => described[row]?.chatter === 'sure'));
  const unshown = new Set(chatter);
  return items.flatMap((item, offset) => {
    if (item.kind !== 'entry') return [];
    const { leadIn = '', text, speaker } = item;
    if (!chatter.has(leadIn)) return [[offset, item]];
    const entries: ListEntry[] = [{ ...item, text: text.slice(leadIn.length).replace(JOINT, '') }];
    if (unshown.delete(leadIn)) entries.unshift({ kind: 'entry', text: leadIn, speaker, doubtful: true });
    return entries.map((entry): [number, ListEntry] => [offset, entry]);
  });
}
