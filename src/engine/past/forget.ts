import type { TurnRecord } from '../../chat/turn';
import type { Edit } from '../../core/edit';
import type { Store } from '../../core/store';
import { Tombstones } from '../../core/tombstones';
import { contentWords } from '../../lang/words';
import { predecessorsOf } from '../../memory/history';
import type { Lookup, Memory } from '../../memory/record';
import { wordingsOf } from '../../memory/tombstone';
import { successorsOf } from '../../memory/transitions';
import { ERASED, type KeptMessage, withoutTurns } from '../../past/chat';
import { maskWords, withoutDeleted } from '../../past/mask';
import { paced } from '../../util/paced';
import type { Archive, ChatChange } from './archive';

const BURIED = /^(?:chat|exchange \d+) (.+)$/;

/** The id of the tombstone that keeps a chat, or one exchange of it, from being kept again. */
export const tombstoneIdOf = (chatId: string, turn?: number): string =>
  turn === undefined ? `chat ${chatId}` : `exchange ${turn} ${chatId}`;

/** Erases a chat, or one exchange of it, with this edit, and bars it from then on. */
export function buryChat(edit: Edit, chatId: string, turn?: number): void {
  edit.apply({ tombstones: [{ id: tombstoneIdOf(chatId, turn), at: Date.now(), sources: [], soft: true }] });
}

/** The user asked to forget it, or the value that replaced it. */
const isForgotten = (memory: Memory, lookup: Lookup): boolean =>
  (successorsOf(memory, lookup).at(-1) ?? memory).state === 'withdrawn';

/** Claude may have repeated it in any chat that it was sent to. */
const chatsOf = ({ sources, events }: Memory): string[] =>
  [...sources, ...events].flatMap(({ chatId }) => chatId ?? []);

/** Leaves out the exchanges that are buried or that a forgotten memory came from, and erases such a memory's words. */
export function withoutForgotten(
  { index, lookup }: Pick<Store, 'index' | 'lookup'>,
  chat: { id: string; messages: readonly KeptMessage[]; records: readonly TurnRecord[] },
  isBuried: (tombstoneId: string) => boolean,
): KeptMessage[] {
  const sent = chat.records.flatMap((record) =>
    record.sent.flatMap((note) => lookup(note.memoryId ?? '') ?? []),
  );
  const forgotten = [...index.inChat(chat.id), ...sent].filter((memory) => isForgotten(memory, lookup));
  const sources = forgotten.flatMap((memory) => memory.sources).filter(({ chatId }) => chatId === chat.id);
  const isOut = (turn: number) =>
    isBuried(tombstoneIdOf(chat.id, turn)) || sources.some((source) => source.turn === turn);
  return maskWords(withoutTurns(chat.messages, isOut), forgotten.flatMap(wordingsOf), ERASED);
}

/** The memories that this edit withdraws, with their earlier values. */
function withdrawnBy({ originals, lookup }: Edit): Memory[] {
  const all = new Set(
    [...originals]
      .flatMap(([id, before]) => (before?.state === 'withdrawn' ? [] : (lookup(id) ?? [])))
      .filter(({ state }) => state === 'withdrawn'),
  );
  for (const memory of all) for (const earlier of predecessorsOf(memory, lookup)) all.add(earlier);
  return [...all];
}

/** The changes to past chats that follow from an edit: what it buries, withdraws or deletes goes from them. */
export async function followEdit(
  account: { archive: Archive; turnsOf(chatId: string): Promise<TurnRecord[]> },
  edit: Edit,
): Promise<ChatChange[]> {
  const { archive } = account;
  const buried = [...edit.tombstones.values()].filter((tombstone) => tombstone !== undefined);
  const isBuried = (id: string) => edit.tombstones.get(id) !== undefined;
  const deletions = buried.filter(({ soft }) => !soft);
  const tombstones = new Tombstones();
  for (const tombstone of deletions) tombstones.set(tombstone.id, tombstone);

  const keys = deletions.flatMap(({ sources }) => sources.map(({ key }) => key));
  const ids = new Set([
    ...buried.flatMap(({ id }) => BURIED.exec(id)?.[1] ?? []),
    ...withdrawnBy(edit).flatMap(chatsOf),
    ...(keys.length > 0 ? await archive.table.idsWithMessages(keys) : []),
  ]);
  const wordsByChat = new Map<string, string[]>();
  for await (const memory of paced(edit.deleted.filter(({ id }) => tombstones.get(id)))) {
    const wordings = wordingsOf(memory);
    for (const id of chatsOf(memory)) wordsByChat.set(id, [...(wordsByChat.get(id) ?? []), ...wordings]);
    // The same sentence may stand in a chat that nothing was learnt from.
    const index = await archive.loadedIndex();
    for (const id of [...chatsOf(memory), ...wordings.flatMap((one) => index.chatsWith(contentWords(one)))])
      ids.add(id);
  }

  const changes: ChatChange[] = [];
  for (const id of ids) {
    if (isBuried(tombstoneIdOf(id))) {
      changes.push({ id });
      continue;
    }
    const chat = await archive.read(id);
    if (!chat) continue;
    const rest = maskWords(withoutDeleted(chat.messages, tombstones), wordsByChat.get(id) ?? [], ERASED);
    const messages = withoutForgotten(
      edit,
      { id, messages: rest, records: await account.turnsOf(id) },
      isBuried,
    );
    if (JSON.stringify(messages) !== JSON.stringify(chat.messages))
      changes.push(await archive.prepare({ ...chat, messages }));
  }
  return changes;
}
