import { isMereReport } from '../../extract/done';
import type { Memory } from '../../memory/record';
import { touch } from '../../memory/touch';
import { isFromBatch, type Sighting, type StagedRequest } from '../../transfer/staging';
import type { Account } from '../account';
import type { Edit } from '../edit';
import type { Engine } from '../engine';
import { type Arrival, isKnown, takeIn, withVectors } from '../intake';
import { carryOutOldRequest } from '../old-requests';
import { paced } from '../paced';
import { passOver } from './pass-over';

/** A live turn's intake gets in between two transactions. */
const STEPS_A_TRANSACTION = 32;

type Step = Sighting | StagedRequest;

const isRequest = (step: Step): step is StagedRequest => 'group' in step;

/** An old request reaches only what this import brought, and only what had been said by then. */
function carryOut(account: Account, edit: Edit, request: StagedRequest, batchId: string): Promise<boolean> {
  const { chatId = '', turn = 0, at } = request.provenance;
  const isInReach = ({ saidAt, sources }: Memory) => saidAt <= at && sources.every(isFromBatch(batchId));
  return carryOutOldRequest(
    account,
    edit,
    request,
    { chatId, turn, chatSubject: request.subject },
    isInReach,
  );
}

const reportsIn = (steps: Step[], { provenance: { key } }: StagedRequest): Sighting[] =>
  steps.filter(
    (step): step is Sighting =>
      !isRequest(step) && step.provenance.key === key && isMereReport(step.candidate),
  );

/** On the page, new words take over the pin of what they replace, and wake a waiting instruction. A file's don't. */
function takeInPlainly(account: Account, edit: Edit, arrival: Arrival): void {
  const memory = takeIn(account, edit, arrival)?.memory;
  const isNewlyActive =
    memory?.state === 'active' &&
    edit.originals.has(memory.id) &&
    edit.originals.get(memory.id)?.state !== 'active';
  if (!isNewlyActive) return;
  const patch: Partial<Memory> = {
    ...(memory.delivery === 'pinned' && { delivery: 'relevant' }),
    ...(memory.standing && !arrival.candidate.standing && { standing: undefined }),
  };
  if (Object.keys(patch).length > 0) edit.apply({ put: [touch(memory, patch, Date.now())] });
}

/** Takes a chat's words through intake in the order in which they were said, so that the later one stands. */
export async function addSaid(
  engine: Engine,
  account: Account,
  steps: Step[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (steps.length === 0) return;
  const models = await engine.backgroundModels(account);
  steps.sort(
    (a, b) =>
      a.provenance.at - b.provenance.at ||
      (a.provenance.turn ?? 0) - (b.provenance.turn ?? 0) ||
      Number(isRequest(b)) - Number(isRequest(a)),
  );
  const spent = new Set<Step>();
  for (let start = 0; start < steps.length; start += STEPS_A_TRANSACTION) {
    const slice = steps
      .slice(start, start + STEPS_A_TRANSACTION)
      .filter((step) => isRequest(step) || !isKnown(account, step));
    const sightings = slice.filter((step): step is Sighting => !isRequest(step));
    const arrivals = (await withVectors(sightings, models)).values();
    await account.mutate(async (edit) => {
      for await (const step of paced(slice)) {
        if (!isRequest(step)) {
          const arrival = arrivals.next().value ?? step;
          if (!spent.has(step)) takeInPlainly(account, edit, arrival);
        } else if (await carryOut(account, edit, step, batchId)) {
          // A second run would find the to-do closed already, and take its report for a fact.
          const reports = reportsIn(steps, step);
          passOver(account, edit, reports, batchId);
          for (const report of reports) spent.add(report);
        }
      }
    });
    advance(STEPS_A_TRANSACTION);
  }
}
