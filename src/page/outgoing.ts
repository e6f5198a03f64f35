import { splitBlock, writeBlock } from '../block/block';
import { handoffLines } from '../block/line';
import { wordingLanguageOf } from '../block/wording';
import type { Passage } from '../chat/passage';
import { blockOf, type Note, type Preview } from '../chat/preview';
import type { CapturedTurn } from '../chat/turn';
import { countTokens } from '../lang/text';

/** All that may go with a draft, less what the user dropped. */
export interface Offer {
  preview?: Preview;
  summary?: string;
  /** Only on offer. No block is made from these: one that the user adds comes back as a note of the preview. */
  passages?: Passage[];
}

/** A block, and the record of it that goes with the turn. */
export interface Outgoing extends Pick<CapturedTurn, 'sent' | 'sentProtocol' | 'blockTokens'> {
  block?: string;
}

export const NO_BLOCK: Outgoing = { sent: [], sentProtocol: false, blockTokens: 0 };

/** The site reads a command only at the very start of a message. */
export const isCommand = (text: string): boolean => text.trimStart().startsWith('/');

const wordsOf = ({ memoryId, text, asides, passage }: Note): string =>
  JSON.stringify([memoryId, text, asides, passage]);

/** What of an offer the strip has on show. Every block is made from this, so nothing goes unseen. */
export function onShow({ preview, summary }: Offer, shown: Offer): Offer {
  const seen = new Set(shown.preview?.notes.map(wordsOf));
  const isProtocolSeen = preview?.hasProtocol === true && shown.preview?.hasProtocol === true;
  return {
    preview: preview && {
      ...preview,
      notes: preview.notes.filter((note) => seen.has(wordsOf(note))),
      hasProtocol: isProtocolSeen,
      preamble: isProtocolSeen ? preview.preamble : preview.preamble.slice(0, 1),
    },
    summary: summary === shown.summary ? summary : undefined,
  };
}

export function outgoingFor(text: string, { preview, summary }: Offer): Outgoing {
  const lines = [
    ...(splitBlock(preview ? blockOf(preview) : '').lines ?? []),
    ...handoffLines(summary ?? '', preview?.language ?? wordingLanguageOf(text)),
  ];
  if (lines.length === 0) return NO_BLOCK;
  const block = writeBlock(lines);
  return {
    block,
    sent: preview?.notes ?? [],
    sentProtocol: preview?.hasProtocol ?? false,
    blockTokens: countTokens(block),
  };
}
