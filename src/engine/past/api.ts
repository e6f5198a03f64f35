import { passageStamp } from '../../chat/excerpt';
import type { Passage } from '../../chat/passage';
import { ENTRY_TAG } from '../../past/entry';
import type { Row } from '../../past/passage-index';
import { MAX_OFFERS, questionIn, rankPassages, readQuery } from '../../past/search';
import type { PastPageApi, Tab } from '../../protocol/page';
import type { PastApi } from '../../protocol/past';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { passagesAt, reachableFrom } from './find';
import { buryChat } from './forget';
import { keepChats, PAGE } from './keep';

const FOUND_IN_PAGE = 4;

async function search(
  engine: Engine,
  account: Account,
  text: string,
  { accept, limit }: { accept: (row: Row) => boolean; limit: number },
): Promise<Passage[]> {
  if (!engine.preferences.settings.keepChats || account.fault) return [];
  const index = await account.archive.loadedIndex();
  if (index.size === 0) return [];
  const query = await readQuery(text, engine.modelsIfReady(account));
  return passagesAt(account, rankPassages(index, query, accept).slice(0, limit));
}

/** Erases every account's chats if the setting is off, and otherwise takes up the work that they await. */
export async function followKeepChats(engine: Engine): Promise<void> {
  for (const { id } of engine.preferences.accounts) {
    const account = await engine.account(id);
    if (account.fault) continue;
    if (engine.preferences.settings.keepChats) engine.idleWork.wake(account);
    else await account.archive.clear();
  }
}

export function pastPageApi(engine: Engine): PastPageApi {
  async function searchFrom(tab: Tab, text: string, limit: number) {
    const { preferences } = engine;
    if (!text.trim() || !preferences.keepsChats || !preferences.settings.sending || preferences.pauseFor(tab))
      return [];
    const account = await engine.loadedAccount(tab.accountId);
    const found = await search(engine, account, text, { accept: reachableFrom(tab), limit });
    // A chat may have changed between the search and the reading of its words.
    return found.filter(({ isChecked }) => isChecked);
  }

  return {
    async keepChat({ accountId, chatId, projectId, title, messages }) {
      const account = await engine.account(accountId);
      const said = messages.map(({ turn, speaker, text }) => ({ turn, speaker, text }));
      if (!(await keepChats(engine, account, [{ chatId, projectId, title, messages: said }], PAGE))) return;
      engine.idleWork.wake(account);
      engine.emit({ kind: 'chats', accountId }, 'own');
    },

    async offerPassages({ text, ...tab }) {
      const question = questionIn(text);
      const found = question ? await searchFrom(tab, question, MAX_OFFERS) : [];
      const records = found.length > 0 ? await (await engine.account(tab.accountId)).turnsOf(tab.chatId) : [];
      const sent = new Set(
        records.flatMap((record) => (record.abandoned ? [] : record.sent.map(({ stamp }) => stamp))),
      );
      return found.filter((passage) => !sent.has(passageStamp(passage)));
    },

    findPassages: ({ query, ...tab }) => searchFrom(tab, query, FOUND_IN_PAGE),
  };
}

export function pastApi(engine: Engine): PastApi {
  engine.inBackground(() => followKeepChats(engine));
  return {
    async searchChats({ accountId, query, limit }) {
      const account = await engine.account(accountId);
      if (query.trim()) return search(engine, account, query, { accept: () => true, limit });
      const ids = account.fault ? [] : await account.archive.table.ids(limit);
      return passagesAt(
        account,
        ids.map((id) => ({ chat: { id }, row: 0 })),
      );
    },

    async eraseChat({ accountId, chatId }) {
      const account = await engine.account(accountId);
      await account.mutate((edit) => buryChat(edit, chatId));
      account.announce();
    },

    async pastChatsStatus({ accountId }) {
      const { archive, fault } = await engine.account(accountId);
      const [sizes, waiting] = fault
        ? [[], []]
        : await Promise.all([archive.table.sizes(), archive.table.idsNotReadyFor(ENTRY_TAG)]);
      return {
        chats: sizes.length,
        passages: sizes.reduce((sum, size) => sum + size, 0),
        waiting: waiting.length,
      };
    },
  };
}
