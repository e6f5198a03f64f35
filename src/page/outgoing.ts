import { splitBlock, writeBlock } from '../block/block';
import { handoffLines } from '../block/line';
import { blockOf, type Note, type Preview } from '../chat/preview';
import type { CapturedTurn } from '../chat/turn';
import { countTokens, languageOf } from '../lang/text';
import type { Choices } from './session';

/** A block, and the record of it that goes with the turn. */
export interface Outgoing extends Pick<CapturedTurn, 'sent' | 'sentProtocol' | 'blockTokens' | 'dropped'> {
  block?: string;
  handoff?: string;
}

export const NO_CHOICES: Choices = { added: [], dropped: [], droppedAll: false };
export const NO_BLOCK: Outgoing = { sent: [], sentProtocol: false, blockTokens: 0, dropped: [] };

/** The site reads a command only at the very start of a message. */
export const isCommand = (text: string): boolean => text.trimStart().startsWith('/');

/** Applies the user's drops at once, without waiting for the engine. */
export function applyChoices(preview: Preview, { dropped, droppedAll }: Choices): Preview {
  if (droppedAll) return { ...preview, notes: [], hasProtocol: false };
  const isKept = (note: Note) => !dropped.includes(note.memoryId ?? note.noteId);
  return { ...preview, notes: preview.notes.filter(isKept) };
}

export function outgoingFor(text: string, preview: Preview | undefined, choices: Choices): Outgoing {
  const dropped = [...choices.dropped];
  const handoff = choices.droppedAll ? undefined : choices.handoff;
  const lines = [
    ...(splitBlock(preview ? blockOf(preview) : '').lines ?? []),
    ...handoffLines(handoff ?? '', preview?.language ?? languageOf(text)),
  ];
  if (lines.length === 0) return { ...NO_BLOCK, dropped };
  const block = writeBlock(lines);
  return {
    block,
    handoff,
    sent: preview?.notes ?? [],
    sentProtocol: preview?.hasProtocol ?? false,
    blockTokens: countTokens(block),
    dropped,
  };
}
