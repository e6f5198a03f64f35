import { type Candidate, createMemory, type Provenance } from '../memory/candidate';
import { accept, type Outcome, reconcile } from '../memory/reconcile';
import type { Memory } from '../memory/record';
import { overlapsSource } from '../memory/sources';
import type { Near } from '../memory/transitions';
import type { Models } from '../models/models';
import type { Account } from './account';
import type { Edit } from './edit';

export const NEIGHBOURS = 12;

export interface Arrival {
  candidate: Candidate;
  provenance: Provenance;
  /** The multilingual vector of its text: see `withVectors`. */
  vector?: Float32Array;
  /** The user has just asked for this, so it enters even if the same words were deleted or read before. */
  isRequested?: boolean;
  /** Its date is a guess, so it can't tell that it is newer than what another chat said. */
  isUndated?: boolean;
}

/** Embeds ahead of `mutate`, so that no other change waits on a model. */
export async function withVectors(
  arrivals: readonly Arrival[],
  models: Models | undefined,
): Promise<Arrival[]> {
  if (!models || arrivals.length === 0) return [...arrivals];
  const vectors = await models.embed(
    'multilingual',
    arrivals.map(({ candidate }) => candidate.text),
  );
  return arrivals.map((arrival, row) => ({ ...arrival, vector: vectors[row] }));
}

/** Whether these very words of this very message are in the store already, or were deleted from it. */
export function isKnown(account: Account, { candidate, provenance }: Arrival): boolean {
  const place = { key: provenance.key, span: candidate.span };
  const inChat = provenance.chatId ? account.index.inChat(provenance.chatId) : [];
  return (
    account.graves.bars(place) ||
    inChat.some(({ sources }) => sources.some((own) => overlapsSource(own, place)))
  );
}

/** Whether an outcome replaces, disputes or revives a memory that was not said in this chat alone. */
function disturbsOthers({ lookup }: Account, { change }: Outcome, chatId: string | undefined): boolean {
  return change.put.some(({ id, state, conflicts }) => {
    const stored = lookup(id);
    if (!stored || stored.sources.every((source) => source.chatId === chatId)) return false;
    return stored.state !== state || stored.conflicts.length < conflicts.length;
  });
}

/** Reconciles one candidate with the store, inside `mutate`. Undefined when it is known and so changes nothing. */
export function takeIn(account: Account, edit: Edit, arrival: Arrival): Outcome | undefined {
  const { candidate, provenance, vector, isRequested } = arrival;
  if (!isRequested && isKnown(account, arrival)) return undefined;
  const now = Date.now();
  const incoming = createMemory(candidate, provenance, now);
  const neighbours = account.index.neighbours(incoming, vector, NEIGHBOURS);
  const related = account.lookup(candidate.relation?.memoryId ?? '');
  if (related && !neighbours.some(({ memory }) => memory === related)) {
    neighbours.push({ memory: related, similarity: undefined });
  }
  const outcome = reconcile(incoming, neighbours, now, candidate.relation);
  if (arrival.isUndated && !candidate.review && disturbsOthers(account, outcome, provenance.chatId)) {
    return takeIn(account, edit, { ...arrival, candidate: { ...candidate, review: 'unsure' } });
  }
  edit.apply(outcome.change);
  if (vector && outcome.memory.id === incoming.id) edit.setVector(outcome.memory, vector);
  return outcome;
}

const storedNeighbours = ({ index }: Pick<Account, 'index'>, memory: Memory) =>
  index.neighbours(memory, index.vector(memory.id, 'multilingual'), NEIGHBOURS);

/** Finds what a memory that becomes current again might contradict. */
export function nearIn(account: Pick<Account, 'index'>): Near {
  return (memory) => storedNeighbours(account, memory).map((neighbour) => neighbour.memory);
}

/** Takes a memory out of review, inside `mutate`. Only now may it supersede another. */
export function acceptPending(account: Account, edit: Edit, pending: Memory): Outcome {
  const outcome = accept(pending, storedNeighbours(account, pending), Date.now());
  edit.apply(outcome.change);
  return outcome;
}
