import { wasMerged } from '../memory/history';
import type { Memory } from '../memory/record';
import { inScope } from '../memory/scope';
import type { Question } from './question';
import type { RecallRequest } from './request';

function hasReachableState(memory: Memory, { aboutPast }: Question): boolean {
  if (memory.state === 'active') return true;
  return aboutPast && (memory.state === 'done' || (memory.state === 'superseded' && !wasMerged(memory)));
}

/** A memory of no subject, or of the user's family, belongs to all. One of another subject stays out, unless it names ours. */
function fitsSubjects({ subject, section, text }: Memory, subjects: readonly string[]): boolean {
  if (!subject || section === 'family' || subjects.length === 0) return true;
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
