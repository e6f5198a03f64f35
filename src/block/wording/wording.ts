import type { MemoryType } from '../../memory/record';

export type Tag =
  MemoryType | 'wish' | 'identity' | 'deadline' | 'todo' | 'fact' | 'correction' | 'withdrawn' | 'excerpt';

export type HandoffSection = 'identity' | 'project' | 'todos' | 'preferences';

/** All that we say to Claude, in one language. It states who added the notes, and asks for no secrecy. */
export interface BlockWording {
  /** Opens a chat's first block. */
  opening: string;
  /** Opens its later blocks. */
  reopening: string;
  protocol(role: string): string;
  tags: Record<Tag, string>;
  /** Puts a note's parts together. `remarks` hold no brackets. */
  note(parts: { id: string; tag: string; subject?: string; text: string; remarks: string[] }): string;
  /** Each leads a quoted text. */
  context: string;
  replaces: string;
  disputedBy: string;
  turn(turn: number): string;
  meant(phrase: string, day: string): string;
  corrects(noteId: string): string;
  remarks: Record<
    | 'uncertain'
    | 'wish'
    | 'superseded'
    | 'done'
    | 'cold'
    | 'past'
    | 'byClaude'
    | 'byMe'
    | 'shortened'
    | 'new',
    string
  >;
  withdrawnNote(noteId: string): string;
  withdrawnTopic(topic: string): string;
  outdatedNote(noteId: string): string;
  doneNote(noteId: string): string;
  handoffOpening: string;
  handoffSections: Record<HandoffSection, string>;
}
