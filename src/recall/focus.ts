import { ambiguous, mentioned } from '../lang/mentions';
import type { Memory } from '../memory/record';
import type { MemoryIndex } from './memory-index';
import type { RecallRequest } from './request';

/** The cards that a draft draws on. */
export interface Focus {
  subjects: string[];
  /** It lies on a sibling of those cards, and so never goes unasked, even if it is pinned. */
  isSibling(memory: Memory): boolean;
  /** It lies on a card that the draft's project knows nothing of. */
  isOutsider(memory: Memory): boolean;
  /** Those that lie on two or more cards of which the draft may mean any. Some are wrong, so the user picks. */
  rivalsAmong(memories: readonly Memory[]): Memory[];
}

/** The subjects that a text names, by any name of their cards, or else the one that its chat has been about. */
export function subjectsOf(text: string, index: MemoryIndex, chatSubject: string | undefined): string[] {
  const named = text ? mentioned(text, index.names()) : [];
  const names = named.length > 0 || !chatSubject ? named : [chatSubject];
  return [...new Set(names.map((name) => index.cards.subjectFor(name)))];
}

export function focusOf(
  text: string,
  index: MemoryIndex,
  {
    chatSubject,
    projectId,
    projectName = '',
  }: Pick<RecallRequest, 'chatSubject' | 'projectId' | 'projectName'>,
): Focus {
  const named = subjectsOf(text, index, undefined);
  const own = named.length > 0 ? named : subjectsOf('', index, chatSubject);
  const subjects = [...new Set([...own, ...subjectsOf(projectName, index, undefined)])];
  const namesFamily = named.some((id) =>
    index.cards.members({ kind: 'subject', id }).some(({ section }) => section === 'family'),
  );
  const inDoubt = ambiguous(text, index.names()).map((name) => index.cards.subjectFor(name));
  const inProject = projectId
    ? index.cards.inProject(projectId).filter(({ state }) => state === 'active')
    : [];
  const ofProject = new Set(inProject.map(({ subject }) => subject));
  const isOther = ({ subject }: Memory) => subject !== undefined && !subjects.includes(subject);
  // One meal or trip may have to suit several people.
  const isGuess = ({ subject, section }: Memory) =>
    subject !== undefined &&
    section !== 'family' &&
    section !== 'health' &&
    (subjects.length === 0 || inDoubt.includes(subject));
  return {
    subjects,
    // The user's family is no sibling of a client.
    isSibling: (memory) =>
      subjects.length > 0 && isOther(memory) && (memory.section !== 'family' || namesFamily),
    isOutsider: (memory) =>
      ofProject.size > 0 && isOther(memory) && memory.section !== 'family' && !ofProject.has(memory.subject),
    rivalsAmong(memories) {
      const guesses = memories.filter(isGuess);
      return new Set(guesses.map(({ subject }) => subject)).size > 1 ? guesses : [];
    },
  };
}
