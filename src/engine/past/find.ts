import type { Passage } from '../../chat/passage';
import type { Place } from '../../chat/turn';
import { chatOfPassage, passagesOf } from '../../past/chat';
import type { Row } from '../../past/passage-index';
import type { Account } from '../account';
import type { Engine } from '../engine';

/** Reads each chat once. */
function passageReader({ archive }: Account): (chatId: string) => Promise<Passage[]> {
  const read = new Map<string, Promise<Passage[]>>();
  return (chatId) => {
    const passages = read.get(chatId) ?? archive.read(chatId).then((chat) => (chat ? passagesOf(chat) : []));
    read.set(chatId, passages);
    return passages;
  };
}

export async function passagesAt(
  account: Account,
  rows: readonly { chat: { id: string }; row: number }[],
): Promise<Passage[]> {
  const read = passageReader(account);
  const passages = await Promise.all(rows.map(async ({ chat, row }) => (await read(chat.id))[row] ?? []));
  return [...new Map(passages.flat().map((passage) => [passage.id, passage])).values()];
}

/** Whether a row may be shown on the site, in this place. A project's chats stay in it, as its memories do. */
export const reachableFrom =
  ({ chatId, projectId }: Place) =>
  ({ chat, row }: Row): boolean =>
    chat.checked[row] === 1 &&
    chat.id !== chatId &&
    (chat.projectId === undefined || chat.projectId === projectId);

/** The passages among the ids that the user has added to a message. One whose words have changed since is left out. */
export async function addedPassages(
  engine: Engine,
  account: Account,
  ids: readonly string[],
): Promise<Passage[]> {
  if (!engine.preferences.keepsChats || account.fault) return [];
  const read = passageReader(account);
  const found = ids.map(async (id) => {
    const chatId = chatOfPassage(id);
    return (chatId && (await read(chatId)).find((passage) => passage.id === id)) || [];
  });
  return (await Promise.all(found)).flat();
}
