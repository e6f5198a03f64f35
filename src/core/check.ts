import { NEW_CHAT, withSubject } from '../chat/state';
import { redact } from '../judge/exact/secrets';
import type { Judge } from '../judge/judge';
import type { Candidate } from '../memory/candidate';
import { asPrivate, isUnchecked } from '../memory/history';
import { isListEntry, isUsersOwn } from '../memory/merge';
import type { Memory } from '../memory/record';
import { Revision } from '../memory/revision';
import type { Edit } from './edit';
import { readTurns, readVerbatim } from './read';

/** Only what the judge keeps nothing of even at this setting is junk. */
const LENIENT = { minConfidence: 0.3, examples: [], knownSubjects: [] };

/** What the judge makes of a stored memory. */
export interface CheckResult {
  memory: Memory;
  /** Undefined if it holds a secret. */
  description: Candidate | undefined;
  isJunk: boolean;
}

/** Saved automatically, and never edited or pinned. An explicit request to remember has confidence 1. */
const mayBeJunk = (memory: Memory): boolean =>
  memory.state === 'active' &&
  memory.confidence < 1 &&
  memory.delivery !== 'pinned' &&
  memory.sources.length > 0 &&
  memory.sources.every(({ origin }) => origin === 'chat' || origin === 'import') &&
  !isListEntry(memory) &&
  !isUsersOwn(memory);

/** Its text, and the words that are kept beside it. */
function wordsOf({ text, context, sources }: Memory): string[] {
  const beside = [context ?? '', ...sources.map(({ quote }) => quote)];
  return [text, ...new Set(beside.filter((words) => !text.includes(words)))];
}

/** Has the judge read stored memories that it never saw, to find their sections, and any secrets or junk. */
export async function examine(judge: Judge, memories: readonly Memory[]): Promise<CheckResult[]> {
  const statements = memories.flatMap((memory) =>
    wordsOf(memory).map((text) => ({ text, at: memory.saidAt })),
  );
  const described = await readVerbatim(judge, statements);
  const suspects = memories.filter(mayBeJunk);
  const turns = suspects.map(({ text, saidAt, subject, context }) => ({
    text,
    at: saidAt,
    pasted: [],
    previousReply: context,
    state: subject ? withSubject(NEW_CHAT, subject) : NEW_CHAT,
  }));
  const readings = await readTurns(judge, turns, LENIENT);
  const junk = suspects.filter((_, row) => readings[row]?.candidates.length === 0);
  return memories.map((memory) => {
    const words = wordsOf(memory);
    const own = described.splice(0, words.length);
    const isSecret = own.includes(undefined) || words.some((text) => redact(text) !== text);
    return { memory, description: isSecret ? undefined : own[0], isJunk: junk.includes(memory) };
  });
}

/** Applies a result, inside `mutate`. It deletes nothing, and skips a memory whose text has changed since. */
export function applyCheckResult(edit: Edit, { memory: read, description, isJunk }: CheckResult): void {
  const memory = edit.lookup(read.id);
  if (!memory || memory.text !== read.text || !isUnchecked(memory)) return;
  if (!description) {
    const revision = new Revision(edit.lookup, Date.now());
    // A replaced value leaves its successor's history, or that would go on quoting it.
    revision.detach(memory.id);
    revision.update(memory.id, () => ({
      section: 'me',
      sensitive: true,
      delivery: 'ask',
      beforePin: undefined,
      state: 'pending',
      review: 'secret',
      withdrawal: undefined,
    }));
    edit.apply(revision.toChange());
    return;
  }
  // `updatedAt` stays, so that a check on one machine never outranks the user's act on another.
  const checked: Memory = {
    ...memory,
    section: description.section,
    ...(description.sensitive && asPrivate(memory)),
    ...(isJunk && mayBeJunk(memory) && { state: 'pending', review: 'junk' }),
  };
  edit.apply({ put: [checked] });
}
