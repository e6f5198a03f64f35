import { blockOf } from '../chat/preview';
import { ingest } from '../core/ingest';
import { countTokens } from '../lang/text';
import { placeOn } from '../memory/card';
import { keepingUnchecked, openConflicts } from '../memory/history';
import { restore, successorsOf } from '../memory/transitions';
import { EngineError } from '../protocol/errors';
import type { AccountSummary, LibraryApi } from '../protocol/library';
import type { Account } from './account';
import { selectIds } from './browse/select';
import { deleteMemories } from './deletion';
import type { Engine } from './engine';
import { markSend } from './marks';
import { followKeepChats } from './past/api';
import { previewDraft } from './preview';
import { undoChange, updateMemories, verbatimArrivals } from './revise';
import type { Queue } from './turns/queue';

const NEAR_MISSES = 5;

async function summarise(account: Account): Promise<AccountSummary> {
  const summary: AccountSummary = {
    active: 0,
    pending: 0,
    conflicts: 0,
    failedJobs: [],
    fault: account.fault,
  };
  if (account.fault) return summary;
  for (const memory of account.index.all()) {
    if (memory.state === 'active' || memory.state === 'pending') summary[memory.state]++;
    summary.conflicts += openConflicts(memory, account.lookup).filter(({ id }) => id > memory.id).length;
  }
  const failed = await account.jobs.inStage('failed');
  return {
    ...summary,
    failedJobs: failed.map(({ id, turn: { chatId, at }, error = '' }) => ({ id, chatId, at, error })),
    fault: account.isFull ? 'quota' : undefined,
  };
}

export function libraryApi(engine: Engine, queue: Queue): LibraryApi {
  const { preferences } = engine;

  return {
    async overview() {
      const { settings, accounts, pauses } = preferences;
      return { settings, accounts, pauses, models: engine.host.status };
    },
    summary: async ({ accountId }) => summarise(await engine.loadedAccount(accountId)),
    async updateSettings(patch) {
      const { consented } = preferences.settings;
      await preferences.updateSettings(patch);
      if (preferences.settings.consented !== consented) await queue.followConsent();
      if ('keepChats' in patch || patch.consented) await followKeepChats(engine);
    },
    setPause: (pause) => preferences.setPause(pause),
    liftPause: ({ scope, id }) => preferences.liftPauses((pause) => pause.scope === scope && pause.id === id),
    renameAccount: ({ accountId, name }) => preferences.renameAccount(accountId, name.trim()),

    async addMemory({ accountId, text, card, ...request }) {
      const { projectId = request.projectId, ...filing } = card ? placeOn(card) : {};
      preferences.requireConsent();
      const account = await engine.loadedAccount(accountId);
      const [arrival] = await verbatimArrivals(engine, account, text, {
        origin: 'manual',
        speaker: 'user',
        projectId,
      });
      return account.mutate(async (edit) => {
        preferences.requireConsent();
        if (!arrival) throw new EngineError('internal');
        const candidate = { ...arrival.candidate, ...keepingUnchecked(arrival.candidate, filing) };
        const outcome = ingest(account, edit, { ...arrival, candidate });
        if (!outcome) throw new EngineError('internal');
        // The same words, typed again, go back to a value that has been replaced since.
        const isReturn = outcome.memory.state === 'superseded' && outcome.kind === 'duplicate';
        const replaced = isReturn
          ? successorsOf(outcome.memory, edit.lookup).at(-1)
          : outcome.kind === 'replaced' && outcome.previous;
        if (isReturn) edit.apply(restore(outcome.memory, edit.lookup, Date.now(), edit.comparer));
        const memory = edit.lookup(outcome.memory.id) ?? outcome.memory;
        return { ...memory, ...(replaced && { replacedText: replaced.text }), undoToken: edit.undoToken() };
      });
    },

    async updateMemories(request) {
      const account = await engine.account(request.accountId);
      return updateMemories(account, await selectIds(engine, account, request), request.patch);
    },

    async deleteMemories(request) {
      const account = await engine.account(request.accountId);
      return deleteMemories(account, await selectIds(engine, account, request));
    },

    changedBy: async ({ accountId, token }) => (await engine.account(accountId)).undoLog.changedBy(token),
    undoChange: ({ accountId, token }) => undoChange(engine, accountId, token),

    async tryPrompt({ accountId, text, projectId }) {
      await engine.backgroundModels(await engine.account(accountId));
      const draft = { accountId, projectId, text, turn: 1, added: [], dropped: [] };
      const { preview, found } = await previewDraft(engine, { ...draft, depth: 'fused' });
      const shown = new Set(
        [...preview.notes, ...preview.held, ...preview.offered].map(({ memoryId }) => memoryId),
      );
      const block = blockOf(preview);
      const nearMisses = found.ranked.filter(({ memory }) => !shown.has(memory.id)).slice(0, NEAR_MISSES);
      return { preview, block, tokens: countTokens(block), nearMisses };
    },

    markSend: async (request) => markSend(await engine.account(request.accountId), request),

    async listExamples({ accountId }) {
      const { records, fault } = await engine.account(accountId);
      return fault ? [] : records.examples();
    },

    async eraseExample({ accountId, memoryId }) {
      await (await engine.account(accountId)).mutate((edit) => edit.eraseExamples([memoryId]));
    },

    async settleFailedJob({ accountId, id, action }) {
      if (action === 'retry') preferences.requireConsent();
      const account = await engine.account(accountId);
      await account.write(() =>
        action === 'retry'
          ? account.jobs.update(id, { stage: 'local', starts: 0, failures: 0 })
          : account.jobs.delete(id),
      );
      account.announce();
      queue.wake(account);
    },

    wipe: ({ accountId }) => engine.wipe(accountId),
  };
}
