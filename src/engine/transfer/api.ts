import type { TransferApi } from '../../protocol/transfer';
import type { ClaudeExtractor } from '../claude/extractor';
import type { Engine } from '../engine';
import { Batches } from './batches';
import { exportApi } from './export';
import { reviewApi } from './review';
import { estimateApiCost } from './second-reading';
import { openImport, stageImport, stopApiReading } from './stage';

export function transferApi(engine: Engine, claude: ClaudeExtractor): TransferApi {
  const batches = new Batches(engine);
  engine.inBackground(async () => {
    for (const { id } of engine.preferences.accounts) await batches.finishMarked(await engine.account(id));
  });

  return {
    ...reviewApi(engine),
    ...exportApi(engine),

    async openImport(request) {
      engine.preferences.requireConsent();
      const account = await engine.account(request.accountId);
      // The same file may still be on its way into memory.
      await batches.finishMarked(account);
      return openImport(account, request);
    },

    async stageImport(request) {
      engine.preferences.requireConsent();
      return stageImport({ engine, claude }, await engine.loadedAccount(request.accountId), request);
    },

    stopApiReading: async ({ accountId, fileId }) => stopApiReading(await engine.account(accountId), fileId),

    async discardImport({ accountId, fileId }) {
      const account = await engine.account(accountId);
      await account.archive.release(fileId, () => account.imports.deleteFile(fileId));
      account.announce();
    },

    async importStatus({ accountId }) {
      const account = await engine.account(accountId);
      if (account.fault) return { files: [], groups: [], batches: [] };
      const { files, groups, batches: earlier } = await account.imports.overview();
      return {
        files,
        groups,
        apiCost: await estimateApiCost(
          claude,
          account,
          files.filter((file) => file.finished),
        ),
        adding: batches.progressOf(account),
        batches: earlier,
      };
    },

    async addImport({ accountId }) {
      engine.preferences.requireConsent();
      return batches.add(await engine.account(accountId));
    },

    undoImport: async ({ accountId, batchId }) => batches.undo(await engine.account(accountId), batchId),
  };
}
