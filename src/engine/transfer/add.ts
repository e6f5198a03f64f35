import type { Tombstone } from '../../memory/record';
import type { ImportBatch, Sighting, StagedCandidate, StagedRow } from '../../transfer/staging';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { addLines } from './add-lines';
import { addSaid } from './add-said';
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

/** What the user unticked is not offered again, unless the import is undone. */
function declinedTombstone(rows: StagedCandidate[], { id, at }: ImportBatch): Tombstone[] {
  const sightings = rows.flatMap((row) => row.sightings);
  const sources = sightings.map(({ candidate, provenance }) => ({
    key: provenance.key,
    span: candidate.span,
  }));
  return sources.length > 0 ? [{ id, at, sources }] : [];
}

/** Stores staged candidates. It skips what is stored already, so after a crash it is simply run again. */
export async function addCandidates(
  engine: Engine,
  account: Account,
  staged: StagedRow[],
  batch: ImportBatch,
  onProgress: (share: number) => void,
): Promise<void> {
  const rows = staged.filter(isCandidateRow);
  const isDeclined = (row: StagedCandidate) => !row.chosen && row.group !== 'unsure';
  const taken = (verbatim: boolean) =>
    rows
      .filter((row) => row.verbatim === verbatim && !isDeclined(row))
      .flatMap((row) => decided(row, batch.id));
  const said = [...taken(false), ...staged.filter((row) => row.group === 'request')];
  const lines = taken(true);
  let done = 0;
  const advance = (steps: number) => {
    done += steps;
    onProgress(Math.min(1, done / (said.length + lines.length)));
  };
  await addSaid(engine, account, said, batch.id, advance);
  await addLines(account, lines, batch.id, advance);
  await account.mutate((edit) =>
    edit.apply({ tombstones: declinedTombstone(rows.filter(isDeclined), batch) }),
  );
}
