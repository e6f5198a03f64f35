import { type Comparer, type Neighbour, shortlist, type Verdict } from './comparer';
import { affirmedAt, editedAt } from './history';
import { isUsersOwn, mergeOverlap } from './merge';
import type { Change, Memory } from './record';
import { Revision } from './revision';
import { overlapsSource, uniteSources, withoutSources } from './sources';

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

/** A date in the future means that the clock has been set back since, and what is said now is the later. */
const isLater = (stored: Memory, incoming: Memory, now: number): boolean =>
  affirmedAt(stored) > incoming.saidAt && (affirmedAt(stored) <= now || isImported(incoming));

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
): Outcome {
  const judged = judge(incoming, neighbours, comparer);
  return settle(incoming, judged, now, { isStored: false, mayOverrideEdits: !isAutomatic(incoming) });
}

/** Takes a stored pending memory out of review. Only now may it supersede another. */
export function accept(pending: Memory, now: number, comparer: Comparer): Outcome {
  const revision = Revision.over([pending], now);
  revision.update(pending.id, () => ({ state: 'active', review: undefined }));
  const judged = judge(pending, comparer.neighbours(pending), comparer);
  return settle(revision.require(pending.id), judged, now, { isStored: true, mayOverrideEdits: true });
}

/** Lets a current memory meet others that were away when it came, by the rules that would have held then. */
export function reconsider(
  current: Memory,
  returned: readonly Neighbour[],
  now: number,
  comparer: Comparer,
  wasAccepted = false,
): Partial<Change> {
  const judged = judge(current, returned, comparer);
  // A merge, since `current` may by now have a history, edits and sends that a restatement would drop.
  const twin = judged.find(({ memory, verdict }) => verdict === 'same' && memory.state === 'active')?.memory;
  const sentLike = (memory: Memory, other: Memory) => ({ ...memory, ...inheritedFrom(other, memory) });
  const merge = twin && mergeOverlap(sentLike(twin, current), sentLike(current, twin), 1, now, comparer);
  if (merge) return merge;
  const rivals = judged.filter(({ verdict }) => verdict === 'changed');
  const mayOverrideEdits = wasAccepted || isUsersOwn(current) || !isAutomatic(current);
  return rivals.length > 0 ? settle(current, rivals, now, { isStored: true, mayOverrideEdits }).change : {};
}

function settle(
  incoming: Memory,
  judged: Judged[],
  now: number,
  { isStored, mayOverrideEdits }: { isStored: boolean; mayOverrideEdits: boolean },
): Outcome {
  const revision = Revision.over([incoming, ...judged.map(({ memory }) => memory)], now);
  const finish = (kind: Outcome['kind'], id: string, previous?: Memory): Outcome => ({
    kind,
    memory: revision.require(id),
    ...(previous && { previous: revision.require(previous.id) }),
    change: revision.toChange(),
  });

  const twin = findTwin(incoming, judged);
  if (twin) restate(revision, twin, incoming);
  else revision.put(incoming);
  if (twin && isStored) revision.remove(incoming.id);

  const holder = revision.require(twin?.id ?? incoming.id);
  const quietKind = twin?.state === holder.state ? 'duplicate' : 'added';
  if (holder.state !== 'active') return finish(quietKind, holder.id);

  const rivals = (verdict: Verdict) =>
    judged
      .filter((other) => other.verdict === verdict && other.memory.state === 'active')
      .map(({ memory }) => memory)
      .filter((memory) => !sharesMessage(memory, incoming))
      .sort((a, b) => affirmedAt(b) - affirmedAt(a));
  const changed = rivals('changed');
  const [latest] = changed;
  // A restatement of a current memory may still end a rival ("we went from A to B"), but nothing more.
  const endsRival = latest && !isLater(latest, incoming, now) && changed.every(isUnedited);
  if (twin?.state === 'active' && !endsRival) return finish('duplicate', holder.id);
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
  if (latest) {
    revision.update(holder.id, () => inheritedFrom(latest, holder));
    return finish('replaced', holder.id, latest);
  }
  const [doubtful] = rivals('unsure');
  if (!doubtful) return finish('added', holder.id);
  revision.flag(holder.id, doubtful.id);
  return finish('conflict', holder.id, doubtful);
}

/** Two clauses of one message were meant to hold together. */
const sharesMessage = (memory: Memory, incoming: Memory): boolean =>
  memory.sources.some((source) =>
    incoming.sources.some((other) => source.key === other.key && source.origin !== 'manual'),
  );

/** A new value is sent as the old one was, except that nothing from a file may pin itself. */
function inheritedFrom(old: Memory, successor: Memory): Partial<Memory> {
  const inherits = successor.delivery === 'relevant' && !(old.delivery === 'pinned' && isImported(successor));
  return {
    delivery: inherits ? old.delivery : successor.delivery,
    lasting: successor.lasting || old.lasting,
  };
}

/**
 * The stored memory that says the same. A superseded one counts only for words that are no newer than it:
 * going back to an old value is a change like any other, with a memory of its own.
 */
function findTwin(incoming: Memory, judged: Judged[]): Memory | undefined {
  const twins = judged.filter(({ verdict }) => verdict === 'same').map(({ memory }) => memory);
  const hasTheseWords = (twin: Memory) =>
    twin.sources.some((source) => incoming.sources.some((other) => overlapsSource(source, other)));
  return (
    twins.find((twin) => twin.state === 'active') ??
    twins.find((twin) => twin.state !== 'superseded') ??
    twins.find((twin) => hasTheseWords(twin) || twin.saidAt > incoming.saidAt)
  );
}

function restate(revision: Revision, twin: Memory, incoming: Memory): void {
  const [source] = withoutSources(incoming.sources, twin.sources);
  const confidence = Math.max(twin.confidence, incoming.confidence);
  if (isWokenBy(twin, incoming, source !== undefined)) {
    revision.update(twin.id, () => ({
      state: 'active',
      confidence,
      review: undefined,
      withdrawal: undefined,
    }));
  }
  if (!source) return;

  const { chatId, turn } = source;
  revision.update(
    twin.id,
    () => ({
      sources: uniteSources(twin.sources, incoming.sources),
      confidence: confidence + (1 - confidence) * RESTATEMENT_GAIN,
      saidAt: Math.max(twin.saidAt, incoming.saidAt),
    }),
    { kind: 'restated', ...(chatId && { chatId }), ...(turn && { turn }) },
  );
}

/** Whether saying it again makes a memory active. Reading the same or an older message again never does. */
function isWokenBy(twin: Memory, incoming: Memory, isNewSource: boolean): boolean {
  if (twin.state === 'active' || twin.state === 'superseded') return false;
  if (twin.state === 'pending') {
    const isFromAnotherChat = incoming.sources.some(
      (source) => !twin.sources.some((other) => other.chatId === source.chatId),
    );
    const isRepeatedInstruction =
      twin.review === 'chat-instruction' && incoming.review === 'chat-instruction' && isFromAnotherChat;
    return incoming.state === 'active' || (isRepeatedInstruction && !isImported(incoming));
  }
  const origins = incoming.sources.map((source) => source.origin);
  if (incoming.state !== 'active') return false;
  if (origins.includes('manual') || origins.includes('selection')) return true;
  const setAsideBy = origins.includes('import') ? twin.updatedAt : twin.saidAt;
  return isNewSource && incoming.saidAt >= setAsideBy;
}
