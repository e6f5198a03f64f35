import type { SeenChat } from '../../chat/passage';
import { isTitle } from '../../past/chat';
import type { ImportItem } from '../../transfer/items';
import { count, type Tally } from '../../transfer/tally';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { keepChats } from './keep';

function chatsIn(item: ImportItem): SeenChat[] {
  if (item.kind === 'past-chat') return [item.chat];
  if (item.kind !== 'chat' || !item.rest) return [];
  const { id: chatId, messages, rest } = item;
  const own = messages.map((message) => ({ ...message, speaker: 'user' as const }));
  const replies = rest.replies.map((reply) => ({
    ...reply,
    speaker: 'claude' as const,
    at: messages[reply.turn - 1]?.at,
  }));
  return [{ chatId, title: rest.title, messages: [...own, ...replies] }];
}

/** Keeps the chats among a file's items, which can be searched from then on. They go if the file is discarded. */
export async function keepImported(
  engine: Engine,
  account: Account,
  fileId: string,
  items: readonly ImportItem[],
  tally: Tally,
): Promise<void> {
  const chats = items.flatMap(chatsIn);
  if (!engine.preferences.keepsChats) return count(tally, 'chatsNotKept', chats.length);
  if (chats.length === 0) return;
  if (await keepChats(engine, account, chats, fileId)) engine.idleWork.wake(account);
  tally.keptChats = await account.archive.table.countHeldBy(fileId);
}

/** An account's kept chats as a backup holds them, the newest first. */
export async function chatsForBackup({ archive, fault }: Account): Promise<SeenChat[]> {
  const chats: SeenChat[] = [];
  for (const chatId of fault ? [] : await archive.table.ids()) {
    const { projectId, messages = [] } = (await archive.read(chatId)) ?? {};
    chats.push({
      chatId,
      projectId,
      title: messages.find(isTitle)?.text,
      messages: messages
        .filter((message) => !isTitle(message))
        .map(({ ends: _ends, checked: _checked, ...said }) => said),
    });
  }
  return chats;
}
