import { writeBlock } from '../block/block';
import type { Aside } from '../block/note';
import type { Language } from '../lang/text';
import type { Reason } from '../memory/match';
import type { MemoryType } from '../memory/record';
import type { Passage } from './passage';
import type { SentNote } from './turn';

export interface Note extends SentNote {
  /** What the user reads in the preview. */
  text: string;
  /** Shown with the text. Between them they hold every word of a memory that is in `line`. */
  asides: Aside[];
  /** Absent for an excerpt, and for a notice, which only takes back an earlier note. */
  type?: MemoryType;
  /** It goes only on a click. */
  isAskFirst?: boolean;
  /** That is so at least until the judge has read it. */
  isUnchecked?: boolean;
  /** What an excerpt quotes. */
  passage?: Passage;
  /** What Claude reads: one inert line. */
  line: string;
  reasons: Reason[];
}

export const isMemory = (note: Note): boolean => note.type !== undefined || note.passage !== undefined;

/** By this the user adds or drops it. */
export const keyOf = ({ memoryId, passage, noteId }: Note): string => memoryId ?? passage?.id ?? noteId;

/** What would go with a draft. The page makes the block from it with `writeBlock`, at no cost at Enter. */
export interface Preview {
  language: Language;
  /** The lines that open the block. */
  preamble: string[];
  /** The preamble holds the anchored style's protocol, so the block goes even with no notes. */
  hasProtocol: boolean;
  notes: Note[];
  /** Relevant "ask first" memories, which go only when their id is in the draft's `added`. */
  held: Note[];
  /** Near misses, which go on the same terms. */
  offered: Note[];
  /** `fused` used embeddings as well as keywords. */
  depth: 'keywords' | 'fused';
  /** An earlier task that a new chat's first words clearly continue. */
  continuation?: { chatId: string; title: string };
}

/** The block that a preview stands for, or '' when nothing goes. */
export function blockOf({ preamble, notes, hasProtocol }: Omit<Preview, 'depth'>): string {
  return notes.length > 0 || hasProtocol ? writeBlock([...preamble, ...notes.map(({ line }) => line)]) : '';
}
