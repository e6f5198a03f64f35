import { learn, type ReadTurn } from '../../core/learn';
import type { Sighting, StagedRequest } from '../../transfer/staging';
import type { Account } from '../account';
import type { Engine } from '../engine';

/** A live turn's intake gets in between two transactions. */
const TURNS_A_TRANSACTION = 48;

type StagedItem = Sighting | StagedRequest;

/** Puts what the review took apart together again: each turn with its candidates and requests, the oldest first. */
function turnsOf(steps: StagedItem[], batchId: string): ReadTurn[] {
  const turns = new Map<string, ReadTurn>();
  for (const step of steps) {
    const id = `${step.provenance.key} ${step.provenance.turn}`;
    const turn = turns.get(id) ?? { provenance: { ...step.provenance, batchId }, candidates: [] };
    if ('candidate' in step) turn.candidates.push(step.candidate);
    else
      Object.assign(turn, {
        forget: step.forget,
        done: step.done,
        corrects: step.corrects,
        subject: step.subject,
      });
    turns.set(id, turn);
  }
  for (const { candidates } of turns.values()) candidates.sort((a, b) => a.span[0] - b.span[0]);
  return [...turns.values()].sort(
    ({ provenance: a }, { provenance: b }) => a.at - b.at || (a.turn ?? 0) - (b.turn ?? 0),
  );
}

/** Learns from chats' words in the order in which they were said, so that the later one stands. */
export async function addChatTurns(
  engine: Engine,
  account: Account,
  steps: StagedItem[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (steps.length === 0) return;
  const models = await engine.backgroundModels(account);
  const turns = turnsOf(steps, batchId);
  for (let start = 0; start < turns.length; start += TURNS_A_TRANSACTION) {
    const slice = turns.slice(start, start + TURNS_A_TRANSACTION);
    await learn(account, slice, { from: 'import', models });
    advance((steps.length * slice.length) / turns.length);
  }
}
