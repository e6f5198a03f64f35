import type { ReviewRow, TransferApi } from '../../protocol/transfer';
import type { StagedCandidate, StagedRow } from '../../transfer/staging';
import type { Engine } from '../engine';

export const isCandidateRow = (row: StagedRow): row is StagedCandidate => 'sightings' in row;

function toReviewRow({ id, chosen, standing, sightings }: StagedCandidate): ReviewRow {
  const { candidate, provenance } = sightings.reduce((a, b) => (a.provenance.at > b.provenance.at ? a : b));
  const { text, context, type, subject } = candidate;
  const row = {
    id,
    text,
    context,
    type,
    subject,
    at: provenance.at,
    times: sightings.length,
    chosen: chosen === 1,
  };
  return candidate.standing ? { ...row, standing } : row;
}

export function reviewApi(
  engine: Engine,
): Pick<TransferApi, 'listStaged' | 'chooseStaged' | 'approveStanding'> {
  return {
    async listStaged({ accountId, group, limit }) {
      const { imports } = await engine.account(accountId);
      return (await imports.rowsOfGroup(group, limit)).filter(isCandidateRow).map(toReviewRow);
    },

    async chooseStaged(request) {
      const account = await engine.account(request.accountId);
      await account.write(() => account.imports.updateRows(request, { chosen: request.chosen ? 1 : 0 }));
      account.announce();
    },

    async approveStanding({ accountId, id, standing }) {
      const account = await engine.account(accountId);
      await account.write(() => account.imports.updateRows({ id }, { standing }));
      account.announce();
    },
  };
}
