import { Branch } from '../../chat/branch';
import { draftHandoff } from '../../chat/handoff';
import { applyDeletion } from '../../core/deletion';
import { retractSources } from '../../memory/erase';
import { inScope } from '../../memory/scope';
import type { PageApi } from '../../protocol/page';
import type { Engine } from '../engine';
import { buryChat } from '../past/forget';
import { rememberChat } from './remember-chat';

/** What the user asks of a chat as a whole. */
export function wholeChatApi(engine: Engine): Pick<PageApi, 'rememberChat' | 'forgetChat' | 'draftHandoff'> {
  return {
    async rememberChat(request) {
      return rememberChat(engine, await engine.loadedAccount(request.accountId), request);
    },

    async forgetChat({ accountId, chatId }) {
      const account = await engine.account(accountId);
      const wasKept = !account.fault && (await account.archive.table.row(chatId)) !== undefined;
      return account.mutate((edit) => {
        const memories = account.index.inChat(chatId);
        const isFromChat = (source: { chatId?: string }) => source.chatId === chatId;
        applyDeletion(
          edit,
          retractSources(memories, isFromChat, account.lookup, Date.now(), {
            leavesTombstones: true,
            comparer: edit.comparer,
          }),
        );
        buryChat(edit, chatId);
        edit.also(async () => {
          await account.jobs.rewrite((job) => (isFromChat(job.turn) ? undefined : job));
          for (const { id } of await account.turns.inChat(chatId))
            await account.turns.update(id, { subject: undefined, earlierSubjects: undefined });
        });
        const staying = memories.filter(({ id }) => edit.lookup(id)).length;
        return { count: memories.length - staying, staying, wasKept, undo: edit.undoToken() };
      });
    },

    async draftHandoff({ accountId, chatId, projectId }) {
      const account = await engine.loadedAccount(accountId);
      const branch = new Branch(chatId, Number.POSITIVE_INFINITY, await account.turnsOf(chatId));
      const own = account.index.inChat(chatId);
      const subjects = new Set(
        [
          branch.subject && account.index.cards.subjectFor(branch.subject),
          ...own.map(({ subject }) => subject),
        ].filter(Boolean),
      );
      const background = [...account.index.all()].filter(
        (memory) =>
          inScope(memory, projectId) &&
          (memory.label === 'identity' || subjects.has(memory.subject) || branch.notes.has(memory.id)),
      );
      return draftHandoff(own, background, { lookup: account.lookup, projectId });
    },
  };
}
