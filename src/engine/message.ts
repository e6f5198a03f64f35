import { stripBlocks } from '../block/block';
import { redact } from '../extract/secrets';
import { type Span, stripInvisible } from '../lang/text';
import { sourceKey } from '../memory/candidate';
import { MAX_MEMORY_LENGTH } from '../memory/record';
import { EngineError } from '../protocol/errors';

const clean = (raw: string): string => stripBlocks(stripInvisible(raw));

/** A message as it may be stored, with the key that is the same from the page and from an export. */
export function readMessage(chatId: string, raw: string): { text: string; key: string } {
  const text = redact(clean(raw));
  return { text, key: sourceKey(chatId, text) };
}

/** Moves ranges of a raw message to where they lie in its `text`. */
export function moveSpans(spans: readonly Span[], raw: string, text: string): Span[] {
  if (raw.length === text.length) return [...spans];
  const move = (offset: number) => Math.min(text.length, clean(raw.slice(0, offset)).length);
  return spans.map(([start, end]) => [move(start), move(end)]);
}

/** Checks words that the user asks to keep as they are. */
export function readStatement(raw: string): string {
  const text = clean(raw).trim();
  if (!text) throw new EngineError('empty');
  if (text.length > MAX_MEMORY_LENGTH) throw new EngineError('too-long');
  if (redact(text) !== text) throw new EngineError('secret');
  return text;
}
