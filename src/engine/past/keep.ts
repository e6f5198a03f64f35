import type { Said, SeenChat } from '../../chat/passage';
import type { TurnRecord } from '../../chat/turn';
import { type KeptChat, TITLE_TURN } from '../../past/chat';
import { type CleanMessage, mergeMessages } from '../../past/merge';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { identify } from '../message';
import { type ChatChange, tombstoneIdOf } from './archive';

/** Holds the chats that the user has had or opened. Other holders are files and imports, by their ids. */
export const PAGE = 'page';

/** Nobody types this much: it is a pasted document. */
const MAX_MESSAGE_LENGTH = 100_000;

async function clean(account: Account, { chatId, title, messages }: SeenChat): Promise<CleanMessage[]> {
  const head: Said[] = title ? [{ turn: TITLE_TURN, speaker: 'claude', text: title }] : [];
  const cleaned: CleanMessage[] = [];
  for await (const { turn, speaker, at, text: raw, key: given } of paced<SeenChat['messages'][number]>([
    ...head,
    ...messages,
  ])) {
    if (raw.length > MAX_MESSAGE_LENGTH) continue;
    const { text, key } = await identify(account, chatId, raw);
    if (text.trim())
      cleaned.push({ turn, speaker, at: at && Math.min(at, Date.now()), text, key: given ?? key });
  }
  return cleaned;
}

/** What the turns that we saw being sent say of a message: whether it may be kept, and its date. */
function byRecords({ tombstones }: Account, messages: CleanMessage[], records: TurnRecord[]): CleanMessage[] {
  const current = new Map(
    records.filter(({ abandoned }) => !abandoned).map((record) => [record.turn, record]),
  );
  const isBarred = ({ key, turn, speaker }: CleanMessage) => {
    const record = current.get(turn);
    const sameWords = records.filter(({ sourceKey }) => sourceKey === key);
    const isEditedAway = sameWords.length > 0 && sameWords.every(({ abandoned }) => abandoned);
    // The page shows it otherwise than it was typed, so its deleted words can't be told from the rest.
    const hidesDeleted =
      speaker === 'user' &&
      record &&
      record.sourceKey !== key &&
      tombstones.ofMessage(record.sourceKey).some(({ soft }) => !soft);
    return [record, ...sameWords].some((one) => one?.unsaved) || isEditedAway || hidesDeleted;
  };
  const barredTurns = new Set(messages.filter(isBarred).map(({ turn }) => turn));
  return messages
    .filter(({ turn }) => !barredTurns.has(turn))
    .map((message) => ({ ...message, at: message.at ?? current.get(message.turn)?.at }));
}

async function planKeeping(
  { preferences }: Engine,
  account: Account,
  seen: Omit<SeenChat, 'messages'> & { messages: CleanMessage[] },
  holder: string,
): Promise<ChatChange[]> {
  const { archive, tombstones } = account;
  const { chatId } = seen;
  const [kept, row, records] = await Promise.all([
    archive.read(chatId),
    archive.table.row(chatId),
    account.turnsOf(chatId),
  ]);
  const projectId = holder === PAGE ? seen.projectId : (seen.projectId ?? (await account.projectOf(chatId)));
  if (
    tombstones.get(tombstoneIdOf(chatId)) ||
    preferences.pauseFor({ accountId: account.id, chatId, projectId })
  )
    return [];

  const from = holder === PAGE ? 'page' : 'file';
  const messages = mergeMessages(
    kept?.messages ?? [],
    byRecords(account, seen.messages, records),
    from,
    tombstones,
  );
  const chat: KeptChat = { id: chatId, projectId, messages };
  const isKnown = row?.holders.includes(holder) && JSON.stringify(chat) === JSON.stringify(kept);
  if (isKnown) return [];
  const change = await archive.prepare(chat, { holder });
  return change.next || kept ? [change] : [];
}

/** Keeps what the settings, the pauses and the deletions allow of these chats. Gives whether anything changed. */
export async function keepChats(
  engine: Engine,
  account: Account,
  chats: readonly SeenChat[],
  holder: string,
): Promise<boolean> {
  const { preferences } = engine;
  const isAllowed = () =>
    preferences.keepsChats && (holder !== PAGE || preferences.settings.saving) && !account.fault;
  if (chats.length === 0 || !isAllowed()) return false;
  await account.loaded();
  const cleaned: (Omit<SeenChat, 'messages'> & { messages: CleanMessage[] })[] = [];
  for (const chat of new Map(chats.map((one) => [one.chatId, one])).values())
    cleaned.push({ ...chat, messages: await clean(account, chat) });
  return account.archive.change(async () => {
    const isHeld = holder === PAGE || (await account.imports.file(holder));
    const changes: ChatChange[] = [];
    for (const chat of isAllowed() && isHeld ? cleaned : [])
      changes.push(...(await planKeeping(engine, account, chat, holder)));
    return changes;
  });
}

/** An edit leaves its turn, and all after it, on a branch that no longer holds. */
export async function dropTurnsFrom({ archive }: Account, chatId: string, turn: number): Promise<void> {
  await archive.change(async () => {
    const chat = await archive.read(chatId);
    return chat
      ? [await archive.prepare({ ...chat, messages: chat.messages.filter((one) => one.turn < turn) })]
      : [];
  });
}
