import { type Candidate, createMemory, type Provenance } from '../memory/candidate';
import type { Neighbour } from '../memory/comparer';
import { takenFromCorrected } from '../memory/correction';
import { fullText, isWordedAlike } from '../memory/full-text';
import { unpinnedDelivery } from '../memory/history';
import { accept, type Outcome, reconcile } from '../memory/reconcile';
import type { Memory, Tombstone } from '../memory/record';
import { overlapsSource, uniteSources } from '../memory/sources';
import { touch } from '../memory/touch';
import type { Models } from '../models/models';
import { onItsCard } from './cards';
import type { Edit } from './edit';
import { findNeighbours } from './neighbours';
import type { Store } from './store';

/** A candidate on its way into the store, with where it was said and how it is to be reconciled. */
export interface Arrival {
  candidate: Candidate;
  provenance: Provenance;
  /** See `withVectors`. */
  vector?: Float32Array;
  /** The user has just asked for this, so it enters even if the same words were deleted or read before. */
  isRequested?: boolean;
  /** Said deliberately just now, so an archived, done or forgotten duplicate becomes active again. */
  isSaidAnew?: boolean;
  /** Which stored memories it is compared with, if not all. */
  compareWith?: ((memory: Memory) => boolean) | 'none';
  /** Its date is a guess, so it can't tell that it is newer than what another chat said. */
  isUndated?: boolean;
  /** Its turn fixes the turn before. */
  corrects?: boolean;
}

/** Embeds ahead of `mutate`, so that no other change waits on a model. */
export async function withVectors(
  arrivals: readonly Arrival[],
  models: Models | undefined,
): Promise<Arrival[]> {
  if (!models || arrivals.length === 0) return [...arrivals];
  const vectors = await models.embed(
    'memory',
    arrivals.map(({ candidate }) => fullText(candidate)),
  );
  return arrivals.map((arrival, row) => ({ ...arrival, vector: vectors[row] }));
}

export const sourceSpanOf = ({ candidate, provenance }: Arrival) => ({
  key: provenance.key,
  span: candidate.span,
});

/** The memories that hold these very words of this very message. */
export function holdersOf({ index }: Store, arrival: Arrival): Memory[] {
  const place = sourceSpanOf(arrival);
  return index
    .inChat(arrival.provenance.chatId ?? '')
    .filter(({ sources }) => sources.some((own) => overlapsSource(own, place)));
}

/**
 * Whether imported words repeat a deleted memory. They are matched by text, since their source may not be the one in
 * the tombstone.
 */
function repeatsDeletedText({ tombstones }: Store, { candidate, provenance }: Arrival): boolean {
  if (provenance.origin !== 'import') return false;
  // One client's words may be another's too, unless they name whom they are about.
  const standsAlone = !candidate.subject || candidate.text.includes(candidate.subject);
  const wasSaidBefore = ({ at }: Tombstone) => standsAlone && provenance.at <= at;
  return tombstones
    .ofText(candidate.text)
    .some((tombstone) => !provenance.chatId || wasSaidBefore(tombstone));
}

/** Whether these words are in the store already from this very message, or were deleted from it. */
export function isKnown(store: Store, arrival: Arrival): boolean {
  return (
    store.tombstones.covering(sourceSpanOf(arrival)).length > 0 ||
    holdersOf(store, arrival).length > 0 ||
    repeatsDeletedText(store, arrival)
  );
}

/** Keeps declined candidates from being offered again. They share one tombstone, which undoing the import lifts. */
export function tombstoneSkipped(
  store: Store,
  edit: Edit,
  arrivals: readonly Arrival[],
  batchId: string,
): void {
  if (arrivals.length === 0) return;
  const earlier = edit.tombstones.get(batchId) ?? store.tombstones.get(batchId);
  const sources = uniteSources(earlier?.sources ?? [], arrivals.map(sourceSpanOf));
  edit.apply({ tombstones: [{ id: batchId, at: Date.now(), sources, soft: true }] });
}

/** The memories of the turn before, if this one fixes it. */
function correctedBy(
  { index }: Store,
  { corrects, provenance: { chatId = '', turn = 0 } }: Arrival,
): Memory[] {
  const isOfTurnBefore = ({ sources }: Memory) =>
    sources.some((source) => source.chatId === chatId && source.turn === turn - 1);
  return corrects ? index.inChat(chatId).filter(isOfTurnBefore) : [];
}

/** A correction that names nobody is about whomever the turn before was. */
function withSubjectOf(corrected: readonly Memory[], candidate: Candidate): Candidate {
  const subjects = new Set(corrected.map(({ subject }) => subject));
  const [subject] = subjects;
  return subject && subjects.size === 1 && !candidate.subject ? { ...candidate, subject } : candidate;
}

const underCardName = ({ index }: Store, candidate: Candidate): Candidate =>
  candidate.subject ? { ...candidate, subject: index.cards.subjectFor(candidate.subject) } : candidate;

/** A new value that inherited its card's lock from the old one is freed with the card, as that would have been. */
function withCardSettings(edit: Edit, memory: Memory, { kind, previous }: Outcome, now: number): Memory {
  const filed = onItsCard(edit, memory, now);
  const beforeLock = kind === 'replaced' && filed.card?.askFirst ? previous?.beforeLock : undefined;
  return beforeLock && (beforeLock !== 'pinned' || memory.sources[0]?.origin !== 'import')
    ? touch(filed, { beforeLock }, now)
    : filed;
}

/** What the words are known to bear on, and then what lies nearest to them. */
function neighboursOf(
  { index }: Store,
  incoming: Memory,
  arrival: Arrival,
  corrected: Memory[],
): Neighbour[] {
  const { relation } = arrival.candidate;
  if (arrival.compareWith === 'none') return [];
  const related = index.get(relation?.memoryId ?? '');
  return findNeighbours(index, incoming, arrival.vector, {
    known: related ? [related, ...corrected] : corrected,
    accept: arrival.compareWith,
  }).map((near) => (near.memory === related ? { ...near, hint: relation?.kind } : near));
}

/** Whether an outcome replaces, disputes or revives a memory that was not said in this chat alone. */
function disturbsOthers({ lookup }: Store, { change }: Outcome, chatId: string | undefined): boolean {
  return change.put.some(({ id, state, conflicts, overriddenBy }) => {
    const stored = lookup(id);
    if (!stored || stored.sources.every((source) => source.chatId === chatId)) return false;
    return (
      stored.state !== state ||
      stored.overriddenBy !== overriddenBy ||
      stored.conflicts.length < conflicts.length
    );
  });
}

/** An imported memory must not inherit a pin or become a standing instruction, as one said in a chat may. */
function withoutPrivileges(memory: Memory, { standing }: Candidate): Memory {
  const patch: Partial<Memory> = {
    ...(memory.delivery === 'pinned' && { delivery: unpinnedDelivery(memory) }),
    ...(memory.standing && !standing && { standing: undefined }),
  };
  return Object.keys(patch).length > 0 ? touch(memory, patch, Date.now()) : memory;
}

/** Reconciles one candidate with the store, inside `mutate`. Undefined when it is known and so changes nothing. */
export function ingest(store: Store, edit: Edit, arrival: Arrival): Outcome | undefined {
  const { candidate, provenance, vector, isRequested } = arrival;
  if (!isRequested && isKnown(store, arrival)) return undefined;
  const now = Date.now();
  const corrected = correctedBy(store, arrival);
  const incoming = createMemory(underCardName(store, withSubjectOf(corrected, candidate)), provenance, now);
  const outcome = reconcile(
    incoming,
    neighboursOf(store, incoming, arrival, corrected),
    now,
    edit.comparer,
    arrival.isSaidAnew,
  );
  if (arrival.isUndated && !candidate.review && disturbsOthers(store, outcome, provenance.chatId)) {
    return ingest(store, edit, { ...arrival, candidate: { ...candidate, review: 'unsure' } });
  }
  const isNewlyActive =
    outcome.memory.state === 'active' && store.lookup(outcome.memory.id)?.state !== 'active';
  const isNew = outcome.memory.id === incoming.id;
  const fixed = isNew && corrected.find(({ id }) => id === outcome.previous?.id);
  let memory = fixed ? touch(outcome.memory, takenFromCorrected(fixed, outcome.memory), now) : outcome.memory;
  if (isNewlyActive && provenance.origin === 'import') memory = withoutPrivileges(memory, candidate);
  if (isNew) memory = withCardSettings(edit, memory, outcome, now);
  edit.apply(outcome.change);
  if (memory !== outcome.memory) edit.apply({ put: [memory] });
  if (vector && isNew && isWordedAlike(candidate, memory)) edit.setVector(memory, vector);
  return { ...outcome, memory };
}

/** Takes a memory out of review, inside `mutate`. Only now may it supersede another. */
export function acceptPending(edit: Edit, pending: Memory): void {
  edit.apply(accept(pending, Date.now(), edit.comparer).change);
}
