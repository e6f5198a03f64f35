import { redact } from '../../judge/exact/secrets';
import { textKey } from '../../memory/keys';
import type { Memory, Source } from '../../memory/record';
import { cleanText } from '../../transfer/clean';
import type { ImportItem } from '../../transfer/items';
import type { StagedRow } from '../../transfer/staging';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import { identify } from '../message';

// An import skips what is stored already. It notes those messages, texts and ids, so that undoing the import that
// first brought them leaves them to this one.

export const heldKey = (batchId: string) => `held ${batchId}`;

/** What these items hold, if an earlier import may have brought the same. */
export async function heldRows(
  account: Account,
  fileId: string,
  from: number,
  items: ImportItem[],
): Promise<StagedRow[]> {
  if ((await account.imports.batches()).length === 0) return [];
  const keys: string[] = [];
  for await (const item of paced(items)) {
    if (item.kind === 'entry') keys.push(textKey(redact(cleanText(item.text))));
    if (item.kind === 'backup') keys.push(...(item.part.memories ?? []).map(({ id }) => id));
    if (item.kind !== 'chat' || account.index.inChat(item.id).length === 0) continue;
    for (const { text } of item.messages) keys.push((await identify(account, item.id, text)).key);
  }
  return [{ id: `${fileId} held ${from}`, fileId, group: 'held', keys }];
}

const keysOf = (memory: Memory, sources: readonly Source[]): string[] => [
  memory.id,
  textKey(memory.text),
  ...sources.map(({ key }) => key),
];

/** Of the staged keys, those of stored memories. */
export function keysInStore({ index }: Account, staged: readonly StagedRow[]): string[] {
  const keys = new Set(staged.flatMap((row) => (row.group === 'held' ? row.keys : [])));
  if (keys.size === 0) return [];
  return [...index.all()].flatMap((memory) => keysOf(memory, memory.sources).filter((key) => keys.has(key)));
}

/** Gives the import, other than `batchId`, that also holds these sources of a memory. */
export async function otherHolders({ imports, values }: Account, batchId: string) {
  const holders = new Map<string, string>();
  for (const { id } of await imports.batches()) {
    const keys = id === batchId ? [] : await values.get<string[]>(heldKey(id));
    for (const key of keys ?? []) holders.set(key, id);
  }
  return (memory: Memory, sources: readonly Source[]): string | undefined =>
    holders.size > 0 ? keysOf(memory, sources).flatMap((key) => holders.get(key) ?? [])[0] : undefined;
}
