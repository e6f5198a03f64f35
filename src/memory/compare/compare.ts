import { normalise } from '../../lang/text';
import type { Memory } from '../record';

/** `unsure` keeps both and flags the pair. */
export type Verdict = 'same' | 'changed' | 'unsure' | 'distinct';

const plain = (memory: Memory): string => normalise(memory.text).toLowerCase();
const sharesScope = (a: Memory, b: Memory): boolean => a.projectId === b.projectId && a.subject === b.subject;

export function compare(old: Memory, incoming: Memory, _similarity?: number): Verdict {
  return sharesScope(old, incoming) && plain(old) === plain(incoming) ? 'same' : 'distinct';
}

export function compareWithHint(old: Memory, incoming: Memory, hint: 'same' | 'replaces'): Verdict {
  if (!sharesScope(old, incoming)) return 'distinct';
  return hint === 'same' ? 'same' : 'changed';
}

export function covers(fuller: Memory, other: Memory, similarity: number): boolean {
  return compare(fuller, other, similarity) === 'same';
}
