import { shorten } from '../block/note';
import { Branch } from '../chat/branch';
import { attachableCards } from '../core/profile';
import type { Memory } from '../memory/record';
import { inScope } from '../memory/scope';
import { settleConflict } from '../memory/transitions';
import type { PageApi, PageState, Tab } from '../protocol/page';
import { search } from '../recall/search';
import { deleteMemories } from './deletion';
import type { Engine } from './engine';
import { readMessage } from './message';
import { pastPageApi } from './past/api';
import { previewDraft } from './preview';
import { namesOfCard } from './profile-api';
import { cardOf, ingestWithReceipts } from './receipts';
import { markWrong, requireMemory, undoChange, updateMemories, verbatimArrivals } from './revise';
import { captureApi } from './turns/capture';
import type { Queue } from './turns/queue';
import { wholeChatApi } from './turns/whole-chat';

const SEARCH_LIMIT = 8;
/** What the user adds goes whatever the budget, and must still be few enough to read in the strip. */
const MOST_ATTACHED = 25;
const MAX_NAME_LENGTH = 100;

const readName = (raw: string) => shorten(readMessage('', raw).text, MAX_NAME_LENGTH);

function stateOf({ preferences, host }: Engine, tab: Tab): PageState {
  const { consented, saving, sending } = preferences.settings;
  const pause = preferences.pauseFor(tab);
  const isOn = consented && !pause;
  return {
    consented,
    saving: isOn && saving,
    sending: isOn && sending,
    hasPastChats: preferences.keepsChats,
    pause,
    models: host.status,
  };
}

export function pageApi(engine: Engine, queue: Queue): PageApi {
  const { preferences } = engine;
  return {
    ...captureApi(engine, queue),
    ...wholeChatApi(engine),
    ...pastPageApi(engine),

    async enter(tab) {
      if (preferences.settings.consented) {
        const account = await engine.account(tab.accountId);
        engine.modelsIfReady(account);
        const wasLastActive = preferences.accounts[0]?.id === account.id;
        // A full disk must not stop the tab from recalling.
        await preferences.markActive(account.id).catch(console.warn);
        if (!wasLastActive) engine.emit({ kind: 'state' }, 'own');
      }
      return stateOf(engine, tab);
    },

    async noteNames({ account, project, ...tab }) {
      const projectNames = tab.projectId && project ? { [tab.projectId]: readName(project) } : {};
      await preferences.noteNames(tab.accountId, {
        projectNames,
        ...(account && { shownName: readName(account) }),
      });
    },

    async preview(draft) {
      engine.idleWork.putOff();
      const { preview } = await previewDraft(engine, draft);
      if (stateOf(engine, draft).sending) return preview;
      return { ...preview, hasProtocol: false, notes: [], held: [], offered: [], continuation: undefined };
    },

    async search({ accountId, projectId, query }) {
      const account = await engine.loadedAccount(accountId);
      const accept = (memory: Memory) => memory.state === 'active' && inScope(memory, projectId);
      return (await search(account.index, query, engine.modelsIfReady(account), accept, SEARCH_LIMIT)).map(
        cardOf,
      );
    },

    async attachableCards(tab) {
      const { index } = await engine.loadedAccount(tab.accountId);
      return attachableCards(index, tab.projectId, Date.now()).map(({ card, memories }) => ({
        card,
        names: namesOfCard(engine, tab.accountId, index, card),
        memoryIds: memories.slice(0, MOST_ATTACHED).map(({ id }) => id),
        askFirst: index.cards.settings(card).askFirst,
        total: memories.length,
      }));
    },

    async explainNotes({ accountId, chatId, projectId, notes }) {
      const account = await engine.loadedAccount(accountId);
      const sent = (await account.turnsOf(chatId)).flatMap((record) => record.sent);
      return Promise.all(
        notes.map(async ({ noteId, text, context = '' }) => {
          const memoryId = sent.find((note) => note.noteId === noteId)?.memoryId;
          // A chat from another browser has no record here, but its notes still hold the memories' words.
          const hasThisText = (memory: Memory) =>
            memory.text === text &&
            (memory.context ?? '').startsWith(context.replace(/…$/, '')) &&
            inScope(memory, projectId);
          const [memory] = memoryId
            ? [account.lookup(memoryId)]
            : await search(account.index, text, undefined, hasThisText, 1);
          return memory ? cardOf(memory) : null;
        }),
      );
    },

    async remember({ accountId, chatId, projectId, turn, speaker, text }) {
      const account = await engine.loadedAccount(accountId);
      const { subject } = new Branch(chatId, Number.POSITIVE_INFINITY, await account.turnsOf(chatId));
      const from = { origin: 'selection', speaker, chatId, projectId, turn } as const;
      const arrivals = await verbatimArrivals(engine, account, text, from, subject);
      const items = await account.mutate((edit) => {
        preferences.requireConsent();
        return ingestWithReceipts(account, edit, arrivals);
      });
      return { accountId, chatId: chatId ?? '', items };
    },

    async editMemory({ accountId, id, text }) {
      const account = await engine.account(accountId);
      await updateMemories(account, [id], { text });
      return cardOf(requireMemory(account, id));
    },

    async resolveConflict({ accountId, keepId, otherId, keepBoth }) {
      const account = await engine.account(accountId);
      return account.mutate((edit) => {
        const [keep, other] = [requireMemory(account, keepId), requireMemory(account, otherId)];
        edit.apply(settleConflict(keep, other, keepBoth, edit.lookup, Date.now()));
        return edit.undoToken();
      });
    },

    widenMemory: async ({ accountId, id }) =>
      updateMemories(await engine.account(accountId), [id], { widen: true }),
    forgetMemory: async ({ accountId, id }) => deleteMemories(await engine.account(accountId), [id]),
    markWrong: async ({ accountId, id }) => markWrong(await engine.account(accountId), id),
    async undo({ accountId, token }) {
      await undoChange(engine, accountId, token);
      engine.emit({ kind: 'undone', accountId });
    },
    pause: ({ pause, accountId }) => preferences.setPause({ ...pause, accountId }),
    resume: ({ pause }) =>
      preferences.liftPauses(({ scope, id }) => scope === pause.scope && id === pause.id),
  };
}
