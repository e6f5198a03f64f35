import { splitBlock } from '../block/block';

const SAMPLE_LENGTH = 24;
/** A row may also hold a code block's language or a "Show more". */
const SPARE_LETTERS = 40;
/** A very long message may be cut short in its row. */
const LONG_MESSAGE = 200;

const skeletonOf = (text: string): string => text.replace(/^\s*```.*$|[^\p{L}\p{N}\n]+|\n/gmu, '');

/** Whether a row shows a message. The site renders fences, quotes and links, so only letters and digits count. */
export function showsMessage(rowText: string, message: string): boolean {
  const shown = skeletonOf(splitBlock(rowText.trimStart()).text);
  const sent = skeletonOf(message);
  if (shown === sent) return true;
  if (sent.length < SAMPLE_LENGTH || shown.length > sent.length * 1.2 + SPARE_LETTERS) return false;
  if (!shown.includes(sent.slice(0, SAMPLE_LENGTH))) return false;
  return (
    shown.includes(sent.slice(-SAMPLE_LENGTH)) || (shown.length >= LONG_MESSAGE && shown.length < sent.length)
  );
}
