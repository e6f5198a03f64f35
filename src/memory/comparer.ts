import { mentioned } from '../lang/mentions';
import { bare, normalise } from '../lang/text';
import { isSecondHand, isUndated, orderedAt } from './history';
import type { Memory, Statement } from './record';

/**
 * How later words bear on earlier ones. `same`: they add nothing. `changed` supersedes the earlier. `unsure`
 * keeps both and flags the pair. `distinct`: both hold.
 */
export type Verdict = 'same' | 'changed' | 'unsure' | 'distinct';

interface PairHints {
  /** The cosine of the two vectors, when both exist. */
  similarity?: number;
  /** The Claude extractor's view of the pair. */
  hint?: 'same' | 'replaces';
}

export type Pair = readonly [earlier: Statement, later: Statement, hints?: PairHints];

export interface Neighbour extends PairHints {
  memory: Memory;
}

/** The most neighbours of one statement that the judge is asked about. */
const MAX_JUDGED = 5;
/** Below this cosine, the idle pass doesn't ask whether one memory says all that another does. */
const OVERLAP_ABOVE = 0.8;

const folded = (text = ''): string => normalise(text).toLowerCase();

/** The same answer to two questions says two things. */
const isRepeat = (a: Memory, b: Memory): boolean =>
  bare(a.text) === bare(b.text) && (!a.context || !b.context || bare(a.context) === bare(b.context));

const names = (memory: Memory, subject: string | undefined): boolean =>
  subject === undefined || mentioned(memory.text, [subject]).length > 0;

/**
 * Whether the judge may compare two memories, given their subjects. `no`: the subjects differ, and the texts don't
 * name them, so the judge could not tell them apart. `maybe`: only one has a subject.
 */
function sharesSubject(a: Memory, b: Memory): 'yes' | 'maybe' | 'no' {
  if (folded(a.subject) === folded(b.subject)) return 'yes';
  if ([a, b].every(({ subject }) => names(a, subject) || names(b, subject))) return 'yes';
  return a.subject && b.subject ? 'no' : 'maybe';
}

/** "Due next Friday", said a month apart, names two days. */
const namesOtherDay = ({ date: a }: Memory, { date: b }: Memory): boolean =>
  a !== undefined && b !== undefined && a.relative && b.relative && (a.to <= b.from || b.to <= a.from);

/** The user's own name or home stays theirs in a chat about a client. */
const isAboutUser = ({ label, section, subject }: Memory): boolean =>
  (label === 'identity' || section === 'home') && !subject;

const inOrder = (stored: Memory, incoming: Memory): [Memory, Memory] =>
  orderedAt(incoming) < orderedAt(stored) ? [incoming, stored] : [stored, incoming];

/**
 * The scope rule. A project's memory may replace an account-wide one, in that project. An account-wide one replaces
 * a project's only if that is about the user's identity.
 */
function mayBearOn(stored: Memory, incoming: Memory): boolean {
  if (sharesSubject(stored, incoming) === 'no') return false;
  const [earlier, later] = inOrder(stored, incoming);
  if (earlier.projectId === later.projectId || !earlier.projectId) return true;
  return !later.projectId && isAboutUser(earlier);
}

/**
 * Picks the few neighbours to ask the judge about, plus any exact repeats, which need no judge. Active memories come
 * first, so that a long history can't crowd out the current value.
 */
export function shortlist(memory: Memory, neighbours: readonly Neighbour[]): Neighbour[] {
  const inScope = neighbours.filter(
    ({ memory: other }) => other.id !== memory.id && mayBearOn(other, memory),
  );
  const open = inScope.filter((other) => !isRepeat(other.memory, memory));
  const current = open.filter((other) => other.memory.state === 'active');
  const rest = open.filter((other) => other.memory.state !== 'active');
  const judged = [...current.slice(0, MAX_JUDGED - Math.min(1, rest.length)), ...rest].slice(0, MAX_JUDGED);
  return inScope.filter((other) => !open.includes(other) || judged.includes(other));
}

/** Compares memories: by exact rules of scope where those decide, and else by the judge's verdict on their words. */
export class Comparer {
  constructor(
    /** Gives a verdict that has been fetched ahead: see `Store.mutate`. */
    private readonly verdictOf: (pair: Pair) => Verdict,
    /** The stored memories that may be about the same thing as `memory`, the likeliest first. */
    readonly neighbours: (memory: Memory) => Neighbour[],
  ) {}

  /** How the later of two memories bears on the earlier. Across scopes, any verdict but `changed` is `distinct`. */
  compare(stored: Memory, incoming: Memory, hints: PairHints = {}): Verdict {
    if (!mayBearOn(stored, incoming)) return 'distinct';
    const verdict = this.ofMemories(stored, incoming, hints);
    return verdict === 'changed' || stored.projectId === incoming.projectId ? verdict : 'distinct';
  }

  private ofMemories(stored: Memory, incoming: Memory, { similarity, hint }: PairHints): Verdict {
    const subject = sharesSubject(stored, incoming);
    const [earlier, later] = inOrder(stored, incoming);
    const verdict = this.ofWords(earlier, later, { similarity, hint });
    const isOneStance = stored.stance === incoming.stance;

    if (verdict === 'same') {
      if (namesOtherDay(stored, incoming)) return 'unsure';
      // Older words may say more than the stored ones do, and are then no duplicate.
      const addsNothing =
        stored === earlier || this.ofWords(stored, incoming, { similarity, hint }) === 'same';
      return addsNothing && (subject === 'yes' || isAboutUser(stored)) ? 'same' : 'distinct';
    }
    // A hope and a fact differ by nature, which is no reason for doubt.
    if (verdict !== 'changed' && hint !== 'replaces') return isOneStance ? verdict : 'distinct';
    const isSurelyLater = !isUndated(later) && !isSecondHand(later);
    return (subject === 'yes' || isAboutUser(earlier)) && isOneStance && isSurelyLater ? 'changed' : 'unsure';
  }

  /** Whether `fuller` says everything that `other` says, of the same thing. */
  covers(fuller: Memory, other: Memory, similarity: number): boolean {
    if (similarity < OVERLAP_ABOVE || sharesSubject(fuller, other) !== 'yes') return false;
    if (
      fuller.projectId !== other.projectId ||
      fuller.stance !== other.stance ||
      namesOtherDay(fuller, other)
    )
      return false;
    return this.ofWords(fuller, other, { similarity }) === 'same';
  }

  private ofWords(earlier: Memory, later: Memory, hints: PairHints): Verdict {
    return isRepeat(earlier, later) ? 'same' : this.verdictOf([earlier, later, hints]);
  }
}
