import { Branch } from '../chat/branch';
import { inScope } from '../chat/entry';
import { draftHandoff } from '../chat/handoff';
import { retractSources } from '../memory/erase';
import type { PageApi } from '../protocol/page';
import { applyDeletion } from './deletion';
import type { Engine } from './engine';
import { extract } from './extraction';
import { type Arrival, nearIn, withVectors } from './intake';
import { readMessage } from './message';
import { takeInWithReceipts } from './receipts';

/** The page shows no dates, so a turn that we never saw is dated just before the next that we did, or now. */
function guessDates(seenAt: readonly (number | undefined)[], now: number): number[] {
  let next = now;
  const backwards = seenAt.toReversed().map((at) => {
    next = at ?? next - 1;
    return next;
  });
  return backwards.reverse();
}

/** What the user asks of a chat as a whole. */
export function wholeChatApi(engine: Engine): Pick<PageApi, 'rememberChat' | 'forgetChat' | 'draftHandoff'> {
  return {
    async rememberChat({ accountId, chatId, projectId, turns }) {
      const account = await engine.loadedAccount(accountId);
      const models = await engine.backgroundModels(account);
      const seenAt = new Map((await account.turnsOf(chatId)).map(({ sourceKey, at }) => [sourceKey, at]));
      const inOrder = [...turns].sort((a, b) => a.turn - b.turn);
      const messages = await Promise.all(
        inOrder.map(async ({ turn, text }) => ({ turn, ...(await readMessage(chatId, text)) })),
      );
      const now = Date.now();
      const dates = guessDates(
        messages.map(({ key }) => seenAt.get(key)),
        now,
      );
      const arrivals: Arrival[] = [];
      let chatSubject: string | undefined;
      for (const [position, { turn, text, key }] of messages.entries()) {
        const at = dates[position] ?? now;
        const [found] = await extract(engine, account, [{ text, at, pasted: [], chatSubject }], models);
        chatSubject = found?.subject ?? chatSubject;
        const provenance = { key, at, origin: 'chat', speaker: 'user', chatId, projectId, turn } as const;
        const isUndated = !seenAt.has(key);
        arrivals.push(
          ...(found?.candidates.map((candidate) => ({ candidate, provenance, isUndated })) ?? []),
        );
      }
      const embedded = await withVectors(arrivals, models);
      const items = await account.mutate((edit) => takeInWithReceipts(account, edit, embedded));
      return {
        accountId,
        chatId,
        items: items.filter(({ memory }) => account.lookup(memory.id)?.state === memory.state),
      };
    },

    async forgetChat({ accountId, chatId }) {
      const account = await engine.account(accountId);
      return account.mutate((edit) => {
        const memories = account.index.inChat(chatId);
        const isFromChat = (source: { chatId?: string }) => source.chatId === chatId;
        applyDeletion(
          account,
          edit,
          retractSources(memories, isFromChat, account.lookup, Date.now(), {
            bury: true,
            near: nearIn(account),
          }),
        );
        edit.also(() => account.db.jobs.filter(({ turn }) => isFromChat(turn)).delete());
        edit.also(() => account.db.turns.where({ chatId }).modify({ subject: undefined }));
        return { count: memories.length, undo: edit.undoToken() };
      });
    },

    async draftHandoff({ accountId, chatId, projectId }) {
      const account = await engine.loadedAccount(accountId);
      const branch = new Branch(chatId, Number.POSITIVE_INFINITY, await account.turnsOf(chatId));
      const own = account.index.inChat(chatId);
      const subjects = new Set([branch.subject, ...own.map(({ subject }) => subject)].filter(Boolean));
      const background = [...account.index.all()].filter(
        (memory) =>
          inScope(memory, projectId) &&
          (memory.label === 'identity' || subjects.has(memory.subject) || branch.notes.has(memory.id)),
      );
      return draftHandoff(own, background);
    },
  };
}
