import { inScope } from '../chat/entry';
import { findParty } from '../extract/parties';
import { languageOf } from '../lang/text';
import { words } from '../lang/words';
import { wasMerged } from '../memory/history';
import type { Memory } from '../memory/record';
import type { MemoryIndex } from './memory-index';
import type { Question } from './question';
import type { RecallRequest } from './request';

const spaced = (text: string) => ` ${words(text).join(' ').replaceAll("'s", '')} `;

/** The subjects that a draft names, or else the one that its chat has been about. */
export function subjectsOf(text: string, index: MemoryIndex, chatSubject: string | undefined): string[] {
  const known = index.subjects();
  if (known.length === 0) return [];
  const lowered = text.toLowerCase();
  const isWhole = (subject: string) => languageOf(subject) === 'zh' || spaced(text).includes(spaced(subject));
  const inFull = known.filter((subject) => lowered.includes(subject.toLowerCase()) && isWhole(subject));
  // This also knows "Acme" for "Acme Corp", and a client of whom nothing is stored yet.
  const party = findParty(text, known);
  const named = party && !inFull.includes(party) ? [...inFull, party] : inFull;
  return named.length > 0 || !chatSubject ? named : [chatSubject];
}

function hasReachableState(memory: Memory, { aboutPast }: Question): boolean {
  if (memory.state === 'active') return true;
  return aboutPast && (memory.state === 'done' || (memory.state === 'superseded' && !wasMerged(memory)));
}

/** A memory of no subject belongs to all. One of another subject stays out, unless it names ours. */
function fitsSubjects({ subject, text }: Memory, subjects: readonly string[]): boolean {
  if (!subject || subjects.length === 0) return true;
  return subjects.some((ours) => ours === subject || text.includes(ours));
}

/** Whether a memory may be recalled at all. It comes before every route, so nothing else takes up a place. */
export function filterFor(
  { projectId }: RecallRequest,
  question: Question,
  subjects: readonly string[],
): (memory: Memory) => boolean {
  return (memory) =>
    hasReachableState(memory, question) && inScope(memory, projectId) && fitsSubjects(memory, subjects);
}
