import { createMemory } from '../memory/candidate';
import { compare } from '../memory/compare/compare';
import type { Memory, Tombstone } from '../memory/record';
import { Revision } from '../memory/revision';
import { touch } from '../memory/touch';
import type { ImportBatch, Sighting, StagedCandidate, StagedRequest, StagedRow } from '../transfer/staging';
import type { Account } from './account';
import type { Edit } from './edit';
import type { Engine } from './engine';
import { isKnown, takeIn, withVectors } from './intake';
import { findFinishedTodo, findForgetTargets } from './targets';
import { isCandidateRow } from './transfer-review';
import { StoredLines } from './transfer-sift';

/** A live turn's intake and a draft's recall get in between two transactions. */
const STEPS_A_TRANSACTION = 32;
const LINES_A_TRANSACTION = 200;
const RIVALS = 5;

type Step = Sighting | StagedRequest;

export const isFromBatch = (batchId: string) => (source: { batchId?: string }) => source.batchId === batchId;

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

/** An old request reaches only what this import brought, and only what had been said by then. */
async function carryOut(
  account: Account,
  edit: Edit,
  request: StagedRequest,
  batchId: string,
): Promise<void> {
  const { chatId = '', turn = 0, at } = request.provenance;
  const vantage = { chatId, turn, chatSubject: request.subject };
  const close = (memory: Memory | undefined, patch: Partial<Memory>) => {
    if (!memory || memory.saidAt > at || !memory.sources.every(isFromBatch(batchId))) return;
    edit.apply({ put: [touch(memory, patch, Date.now())] });
  };
  const { forget, done } = request;
  if (forget) {
    const withdrawal = { chatId, topic: forget.topic };
    const targets = await findForgetTargets(account.index, forget, vantage, undefined);
    for (const memory of targets) close(memory, { state: 'withdrawn', withdrawal });
  }
  if (done !== undefined) close(await findFinishedTodo(account.index, done, vantage), { state: 'done' });
}

/** Takes a chat's words through intake in the order in which they were said, so that the later one stands. */
async function addSaid(
  engine: Engine,
  account: Account,
  steps: Step[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (steps.length === 0) return;
  const models = await engine.backgroundModels(account);
  const isRequest = (step: Step) => 'group' in step;
  steps.sort(
    (a, b) =>
      a.provenance.at - b.provenance.at ||
      (a.provenance.turn ?? 0) - (b.provenance.turn ?? 0) ||
      Number(isRequest(b)) - Number(isRequest(a)),
  );
  for (let start = 0; start < steps.length; start += STEPS_A_TRANSACTION) {
    const slice = steps
      .slice(start, start + STEPS_A_TRANSACTION)
      .filter((step) => isRequest(step) || !isKnown(account, step));
    const arrivals = (
      await withVectors(
        slice.filter((step): step is Sighting => !isRequest(step)),
        models,
      )
    ).values();
    await account.mutate(async (edit) => {
      for (const step of slice) {
        if (isRequest(step)) await carryOut(account, edit, step, batchId);
        else takeIn(account, edit, arrivals.next().value ?? step);
      }
    });
    advance(STEPS_A_TRANSACTION);
  }
}

/** A list doesn't say which of two values is the newer, so a clash with the store is flagged and both stand. */
function flagClash(account: Account, revision: Revision, memory: Memory, batchId: string): void {
  const rival = account.index
    .neighbours(memory, undefined, RIVALS)
    .map((neighbour) => neighbour.memory)
    .filter((other) => other.state === 'active' && !other.sources.some(isFromBatch(batchId)))
    .find((other) => compare(other, memory) === 'changed');
  if (rival) revision.flag(memory.id, rival.id);
}

/** Each line becomes a memory of its own, word for word. */
async function addLines(
  account: Account,
  lines: Sighting[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (lines.length === 0) return;
  const stored = new StoredLines(account);
  const hasRivals = account.index.size > 0;
  const seen = new Set<string>();
  for (let start = 0; start < lines.length; start += LINES_A_TRANSACTION) {
    await account.mutate((edit) => {
      const now = Date.now();
      const revision = new Revision(account.lookup, now);
      for (const line of lines.slice(start, start + LINES_A_TRANSACTION)) {
        const place = `${line.provenance.projectId} ${line.provenance.key}`;
        if (seen.has(place) || stored.has(line) || isKnown(account, line)) continue;
        seen.add(place);
        const memory = createMemory(line.candidate, line.provenance, now);
        revision.put(memory);
        if (hasRivals && memory.state === 'active') flagClash(account, revision, memory, batchId);
      }
      edit.apply(revision.toChange());
    });
    advance(LINES_A_TRANSACTION);
  }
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
