import { type Comparer, type Neighbour, shortlist, type Verdict } from './comparer';
import { affirmedAt, editedAt, isSecondHand, isUndated, orderedAt, unpinnedDelivery } from './history';
import { isUsersOwn, mergeOverlap } from './merge';
import type { Change, Memory } from './record';
import { Revision } from './revision';
import { lastSaidAt, overlapsSource, uniteSources, withoutSources } from './sources';

export interface Outcome {
  /** `outdated`: the words are older than the value that stands, so they went straight into its history. */
  kind: 'added' | 'duplicate' | 'replaced' | 'conflict' | 'outdated';
  /** The one that now holds the incoming words. */
  memory: Memory;
  /** The memory that it replaced, conflicts with, yields to, or would replace once accepted. */
  previous?: Memory;
  change: Change;
}

interface Judged {
  memory: Memory;
  verdict: Verdict;
}

const RESTATEMENT_GAIN = 0.25;

const isUnedited = (memory: Memory): boolean => editedAt(memory) === undefined;
const isAutomatic = (memory: Memory): boolean =>
  memory.sources.every(({ origin }) => origin === 'chat' || origin === 'import');
const isImported = (memory: Memory): boolean => memory.sources.every(({ origin }) => origin === 'import');

/** Undated or written by Claude, so it is no evidence of what holds today. */
const isHearsay = (memory: Memory): boolean => isUndated(memory) || isSecondHand(memory);

/** A date in the future means that the clock has been set back since, and what is said now is the later. */
const isLater = (stored: Memory, incoming: Memory, now: number): boolean =>
  affirmedAt(stored) > orderedAt(incoming) && (affirmedAt(stored) <= now || isImported(incoming));

const judge = (incoming: Memory, neighbours: readonly Neighbour[], comparer: Comparer): Judged[] =>
  shortlist(incoming, neighbours).map((neighbour) => ({
    memory: neighbour.memory,
    verdict: comparer.compare(neighbour.memory, incoming, neighbour),
  }));

/** Decides what a new memory does to the store. A pending one changes no other until `accept`. */
export function reconcile(
  incoming: Memory,
  neighbours: readonly Neighbour[],
  now: number,
  comparer: Comparer,
  /** Said deliberately just now, so an archived, done or forgotten duplicate becomes active again. */
  isSaidAnew = !isAutomatic(incoming),
): Outcome {
  const judged = judge(incoming, neighbours, comparer);
  return settle(incoming, judged, now, {
    comparer,
    isSaidAnew,
    isStored: false,
    mayOverrideEdits: !isAutomatic(incoming),
  });
}

/** Takes a stored pending memory out of review. Only now may it supersede another. */
export function accept(pending: Memory, now: number, comparer: Comparer): Outcome {
  const revision = Revision.over([pending], now);
  revision.update(pending.id, () => ({ state: 'active', review: undefined }));
  const judged = judge(pending, comparer.neighbours(pending), comparer);
  return settle(revision.require(pending.id), judged, now, {
    comparer,
    isStored: true,
    mayOverrideEdits: true,
  });
}

/** Reconciles a stored memory with others that were absent when it was saved, as after an undo or a restore. */
export function reconsider(
  current: Memory,
  returned: readonly Neighbour[],
  now: number,
  comparer: Comparer,
  wasAccepted = false,
): Partial<Change> {
  const judged = judge(current, returned, comparer);
  // A merge, since `current` may by now have a history, edits and sends that a restatement would drop.
  const duplicate = judged.find(
    ({ memory, verdict }) => verdict === 'same' && memory.state === 'active',
  )?.memory;
  const sentLike = (memory: Memory, other: Memory) => ({ ...memory, ...inheritedFrom(other, memory) });
  const merge =
    duplicate && mergeOverlap(sentLike(duplicate, current), sentLike(current, duplicate), 1, now, comparer);
  if (merge) return merge;
  const rivals = judged.filter(({ verdict }) => verdict === 'changed');
  const mayOverrideEdits = wasAccepted || isUsersOwn(current) || !isAutomatic(current);
  return rivals.length > 0
    ? settle(current, rivals, now, { comparer, isStored: true, mayOverrideEdits }).change
    : {};
}

interface Circumstances {
  comparer: Comparer;
  isStored: boolean;
  isSaidAnew?: boolean;
  mayOverrideEdits: boolean;
}

/**
 * A statement may seem to change several memories. This gives those that may be about something else than the
 * nearest one, which are flagged as conflicts instead of being superseded.
 */
const doubtfulAmong = ([nearest, ...others]: Memory[], comparer: Comparer): Memory[] =>
  others.filter(
    (other) =>
      nearest && (nearest.conflicts.includes(other.id) || comparer.compare(nearest, other) === 'unsure'),
  );

/**
 * Turns the verdicts into one change: restate a duplicate or add the memory, supersede what it changes, and flag
 * what is unsure.
 */
function settle(
  incoming: Memory,
  judged: Judged[],
  now: number,
  { comparer, isStored, isSaidAnew = false, mayOverrideEdits }: Circumstances,
): Outcome {
  const revision = Revision.over([incoming, ...judged.map(({ memory }) => memory)], now);
  const finish = (kind: Outcome['kind'], id: string, previous?: Memory): Outcome => ({
    kind,
    memory: revision.require(id),
    ...(previous && { previous: revision.require(previous.id) }),
    change: revision.toChange(),
  });

  const duplicate = findDuplicate(incoming, judged);
  if (duplicate) restate(revision, duplicate, incoming, isSaidAnew);
  else revision.put(incoming);
  if (duplicate && isStored) revision.remove(incoming.id);

  const holder = revision.require(duplicate?.id ?? incoming.id);
  const quietKind = duplicate?.state === holder.state ? 'duplicate' : 'added';
  if (holder.state !== 'active') return finish(quietKind, holder.id);

  const rivals = (verdict: Verdict) =>
    judged
      .filter((other) => other.verdict === verdict && other.memory.state === 'active')
      .map(({ memory }) => memory)
      .filter((memory) => !sharesMessage(memory, incoming));
  const doubtful = doubtfulAmong(rivals('changed'), comparer);
  const changed = rivals('changed')
    .filter((memory) => !doubtful.includes(memory))
    .sort((a, b) => affirmedAt(b) - affirmedAt(a));
  const [latest] = changed;
  // A restatement of a current memory may still end a rival ("we went from A to B"), but nothing more.
  const endsRival = latest && !isLater(latest, incoming, now) && changed.every(isUnedited);
  if (duplicate?.state === 'active' && !endsRival) return finish('duplicate', holder.id);
  if (latest && isLater(latest, holder, now)) {
    revision.supersede(holder.id, latest.id);
    return finish('outdated', holder.id, latest);
  }
  const edited = changed.find((memory) => !isUnedited(memory));
  if (edited && !mayOverrideEdits) {
    revision.update(holder.id, () => ({ state: 'pending', review: 'overrides-edit' }));
    return finish(quietKind, holder.id, edited);
  }

  for (const old of changed) revision.supersede(old.id, holder.id);
  // Once it has found what it replaces, only that one's open conflicts pass on to it.
  const isOpen = ({ id }: Memory) => !latest || changed.some(({ conflicts }) => conflicts.includes(id));
  const flagged = [...doubtful, ...rivals('unsure').filter(isOpen)].filter(
    ({ projectId }) => projectId === holder.projectId,
  );
  for (const { id } of flagged) revision.flag(holder.id, id);
  if (!latest) return finish(flagged.length > 0 ? 'conflict' : 'added', holder.id, flagged[0]);
  revision.update(holder.id, () => ({
    ...inheritedFrom(latest, holder),
    // It takes the old value's place in the profile, where the user may have put that.
    section: holder.section && (latest.section ?? holder.section),
  }));
  return finish('replaced', holder.id, latest);
}

/** Two clauses of one message were meant to hold together. */
const sharesMessage = (memory: Memory, incoming: Memory): boolean =>
  memory.sources.some((source) =>
    incoming.sources.some((other) => source.key === other.key && source.origin !== 'manual'),
  );

/** A new value is sent as the old one was, except that nothing from a file may pin itself. */
function inheritedFrom(old: Memory, successor: Memory): Partial<Memory> {
  const lasting = successor.lasting || old.lasting;
  if (successor.delivery !== 'relevant') return { lasting };
  if (isImported(successor)) return { lasting, delivery: unpinnedDelivery(old) };
  return { lasting, delivery: old.delivery, beforePin: old.beforePin };
}

/**
 * The stored memory that says the same. A superseded one counts only for words that are no newer than it:
 * going back to an old value is a change like any other, with a memory of its own.
 */
function findDuplicate(incoming: Memory, judged: Judged[]): Memory | undefined {
  const duplicates = judged.filter(({ verdict }) => verdict === 'same').map(({ memory }) => memory);
  const hasTheseWords = (duplicate: Memory) =>
    duplicate.sources.some((source) => incoming.sources.some((other) => overlapsSource(source, other)));
  return (
    duplicates.find((duplicate) => duplicate.state === 'active') ??
    duplicates.find((duplicate) => duplicate.state !== 'superseded') ??
    duplicates.find(
      (duplicate) =>
        hasTheseWords(duplicate) || duplicate.saidAt > orderedAt(incoming) || isHearsay(incoming),
    )
  );
}

function restate(revision: Revision, duplicate: Memory, incoming: Memory, isSaidAnew: boolean): void {
  const [source] = withoutSources(incoming.sources, duplicate.sources);
  const confidence = Math.max(duplicate.confidence, incoming.confidence);
  const reactivated = { confidence, withdrawal: undefined, closedBy: undefined };
  const isSetAside =
    duplicate.state !== 'active' && duplicate.state !== 'pending' && duplicate.state !== 'superseded';
  if (isSetAside && isSaidAnew && incoming.review !== 'pasted') {
    const saidAt = Math.max(duplicate.saidAt, incoming.saidAt);
    revision.update(duplicate.id, () => ({
      ...reactivated,
      state: incoming.state,
      review: incoming.review,
      saidAt,
    }));
  } else if (isReactivatedBy(duplicate, incoming, source !== undefined)) {
    revision.update(duplicate.id, () => ({ ...reactivated, state: 'active', review: undefined }));
  }
  if (!source) return;

  const { chatId, turn } = source;
  revision.update(
    duplicate.id,
    () => ({
      sources: uniteSources(duplicate.sources, incoming.sources),
      confidence: confidence + (1 - confidence) * RESTATEMENT_GAIN,
      saidAt: restatedAt(duplicate, incoming),
    }),
    { kind: 'restated', ...(chatId && { chatId }), ...(turn && { turn }) },
  );
}

/** Hearsay never makes the user's own words look newer than they are. */
function restatedAt(duplicate: Memory, incoming: Memory): number {
  if (isUndated(duplicate)) return lastSaidAt([...duplicate.sources, ...incoming.sources]);
  return isHearsay(incoming) ? duplicate.saidAt : Math.max(duplicate.saidAt, incoming.saidAt);
}

/** Whether saying it again makes a memory active. Reading the same or an older message again never does. */
function isReactivatedBy(duplicate: Memory, incoming: Memory, isNewSource: boolean): boolean {
  if (duplicate.state === 'active' || duplicate.state === 'superseded') return false;
  if (duplicate.state === 'pending') {
    const isFromAnotherChat = incoming.sources.some(
      (source) => !duplicate.sources.some((other) => other.chatId === source.chatId),
    );
    const isRepeatedInstruction =
      duplicate.review === 'chat-instruction' && incoming.review === 'chat-instruction' && isFromAnotherChat;
    return incoming.state === 'active' || (isRepeatedInstruction && !isImported(incoming));
  }
  return (
    incoming.state === 'active' &&
    isNewSource &&
    !isHearsay(incoming) &&
    incoming.saidAt >= duplicate.updatedAt
  );
}
