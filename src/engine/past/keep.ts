import type { Said, SeenChat } from '../../chat/passage';
import type { TurnRecord } from '../../chat/turn';
import { REDACTED } from '../../judge/exact/secrets';
import { type KeptChat, TITLE_TURN, withoutTurns } from '../../past/chat';
import { maskWords } from '../../past/mask';
import { type CleanMessage, mergeMessages } from '../../past/merge';
import { paced } from '../../util/paced';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { identify, secretsOf } from '../message';
import type { ChatChange } from './archive';
import { tombstoneIdOf, withoutForgotten } from './forget';

/** Holds the chats that the user has had or opened. Other holders are files and imports, by their ids. */
export const PAGE = 'page';

/** Nobody types this much: it is a pasted document. */
const MAX_MESSAGE_LENGTH = 100_000;

/** A longer one, such as a private key, is known by its shape wherever it stands. */
const MAX_SECRET_LENGTH = 200;

interface CleanChat extends Omit<SeenChat, 'messages'> {
  messages: CleanMessage[];
  /** What the exact guard has masked. A repeat may lack the words or shape that gave it away. */
  secrets: string[];
}

async function clean(account: Account, chat: SeenChat): Promise<CleanChat> {
  const { chatId, title, messages } = chat;
  const head: Said[] = title ? [{ turn: TITLE_TURN, speaker: 'claude', text: title }] : [];
  const cleaned: CleanMessage[] = [];
  const secrets: string[] = [];
  for await (const { turn, speaker, at, text: raw, key: given } of paced<SeenChat['messages'][number]>([
    ...head,
    ...messages,
  ])) {
    if (raw.length > MAX_MESSAGE_LENGTH) continue;
    const { text, key } = await identify(account, chatId, raw);
    secrets.push(...secretsOf(raw, text).filter(({ length }) => length <= MAX_SECRET_LENGTH));
    if (text.trim())
      cleaned.push({ turn, speaker, at: at && Math.min(at, Date.now()), text, key: given ?? key });
  }
  return { ...chat, messages: cleaned, secrets };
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
    return sameWords.some(({ unsaved }) => unsaved) || isEditedAway || hidesDeleted;
  };
  const barredTurns = new Set(messages.filter(isBarred).map(({ turn }) => turn));
  const isOut = (turn: number) => barredTurns.has(turn) || current.get(turn)?.unsaved === true;
  return withoutTurns(messages, isOut).map((message) => ({
    ...message,
    at: message.at ?? current.get(message.turn)?.at,
  }));
}

async function planKeeping(
  { preferences }: Engine,
  account: Account,
  seen: CleanChat,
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
  const merged = mergeMessages(
    kept?.messages ?? [],
    byRecords(account, seen.messages, records),
    from,
    tombstones,
  );
  const isBuried = (id: string) => tombstones.get(id) !== undefined;
  const masked = maskWords(merged, seen.secrets, REDACTED);
  const messages = withoutForgotten(account, { id: chatId, messages: masked, records }, isBuried);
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
  const cleaned: CleanChat[] = [];
  for (const chat of new Map(chats.map((one) => [one.chatId, one])).values())
    cleaned.push(await clean(account, chat));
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
