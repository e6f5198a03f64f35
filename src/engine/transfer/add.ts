import { tombstoneSkipped } from '../../core/ingest';
import type { Sighting, StagedCandidate, StagedRow } from '../../transfer/staging';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { addChatTurns } from './add-chat-turns';
import { addLines } from './add-lines';
import { isCandidateRow } from './review';

/** The user's ticks decide what is active. Nothing is standing unless its own row was approved for that. */
function decided({ sightings, chosen, standing }: StagedCandidate, batchId: string): Sighting[] {
  return sightings.map(({ candidate: { review, standing: _found, ...statement }, provenance }) => ({
    candidate: {
      ...statement,
      // Repeating a chat's own instruction in two chats would promote it.
      ...(!chosen && { review: review === 'chat-instruction' ? 'imported' : review }),
      ...(chosen === 1 && standing && { standing }),
    },
    provenance: { ...provenance, batchId },
  }));
}

/** Stores staged candidates. It skips what is stored already, so after a crash it is simply run again. */
export async function addCandidates(
  engine: Engine,
  account: Account,
  staged: StagedRow[],
  batchId: string,
  onProgress: (share: number) => void,
): Promise<void> {
  const rows = staged.filter(isCandidateRow);
  const isDeclined = (row: StagedCandidate) => !row.chosen && row.group !== 'unsure';
  const taken = (verbatim: boolean) =>
    rows
      .filter((row) => row.verbatim === verbatim && !isDeclined(row))
      .flatMap((row) => decided(row, batchId));
  const said = [...taken(false), ...staged.filter((row) => row.group === 'request')];
  const lines = taken(true);
  let done = 0;
  const advance = (steps: number) => {
    done += steps;
    onProgress(Math.min(1, done / (said.length + lines.length)));
  };
  await addChatTurns(engine, account, said, batchId, advance);
  await addLines(engine, account, lines, batchId, advance);
  const declined = rows.filter(isDeclined).flatMap((row) => row.sightings);
  await account.mutate((edit) => tombstoneSkipped(account, edit, declined, batchId));
}
