import type { ImportStatus, ReviewRow, TransferApi } from '../../protocol/transfer';
import {
  type ImportFile,
  REVIEW_GROUPS,
  type ReviewGroup,
  type StagedCandidate,
  type StagedRow,
} from '../../transfer/staging';
import type { Account } from '../account';
import type { Engine } from '../engine';

export const isCandidateRow = (row: StagedRow): row is StagedCandidate => 'sightings' in row;

/** The files that "Add to memory" would take. */
export async function readyFiles({ db }: Account): Promise<ImportFile[]> {
  return (await db.importFiles.toArray()).filter((file) => file.finished && !file.batchId);
}

const inGroup = ({ db }: Account, files: ImportFile[], group: ReviewGroup) =>
  files.map((file) =>
    db.staged.where('[fileId+group+order]').between([file.id, group, -Infinity], [file.id, group, Infinity]),
  );

const sum = async (counts: Promise<number>[]) => (await Promise.all(counts)).reduce((a, b) => a + b, 0);

export async function countGroups(account: Account): Promise<ImportStatus['groups']> {
  const files = await readyFiles(account);
  const chosen = (file: ImportFile, group: ReviewGroup) =>
    account.db.staged.where('[fileId+group+chosen]').equals([file.id, group, 1]);
  const groups = REVIEW_GROUPS.map(async (group) => ({
    group,
    size: await sum(inGroup(account, files, group).map((rows) => rows.count())),
    chosen: await sum(files.map((file) => chosen(file, group).count())),
  }));
  return (await Promise.all(groups)).filter(({ size }) => size > 0);
}

function toReviewRow({ id, chosen, standing, sightings }: StagedCandidate): ReviewRow {
  const { candidate, provenance } = sightings.reduce((a, b) => (a.provenance.at > b.provenance.at ? a : b));
  const { text, type, subject } = candidate;
  const row = { id, text, type, subject, at: provenance.at, times: sightings.length, chosen: chosen === 1 };
  return candidate.standing ? { ...row, standing } : row;
}

export function reviewApi(
  engine: Engine,
): Pick<TransferApi, 'listStaged' | 'chooseStaged' | 'approveStanding'> {
  const change = (patch: Partial<StagedCandidate>) => (row: StagedRow) => void Object.assign(row, patch);
  return {
    async listStaged({ accountId, group, limit }) {
      const account = await engine.account(accountId);
      const ofFiles = inGroup(account, await readyFiles(account), group).map((rows) =>
        rows.limit(limit).toArray(),
      );
      return (await Promise.all(ofFiles)).flat().filter(isCandidateRow).slice(0, limit).map(toReviewRow);
    },

    async chooseStaged(request) {
      const account = await engine.account(request.accountId);
      await account.write(async () => {
        const selections =
          'id' in request
            ? [account.db.staged.where({ id: request.id })]
            : inGroup(account, await readyFiles(account), request.group);
        for (const rows of selections) await rows.modify(change({ chosen: request.chosen ? 1 : 0 }));
      });
      account.announce();
    },

    async approveStanding({ accountId, id, standing }) {
      const account = await engine.account(accountId);
      await account.write(() => account.db.staged.where({ id }).modify(change({ standing })));
      account.announce();
    },
  };
}
