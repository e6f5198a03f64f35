import { splitBlock } from '../block/block';

const SAMPLE_LENGTH = 24;
/** A row may also hold a code block's language or a "Show more". */
const SPARE = { share: 0.2, letters: 40 };
/** A very long message may be cut short in its row. */
const LONG_MESSAGE = 200;

function bareLinesOf(text: string): string[] {
  return text
    .replace(/^[ \t]*```.*$|[^\p{L}\p{N}\n]/gmu, '')
    .split('\n')
    .filter(Boolean);
}

/** Whether a row shows a message. The site renders fences, quotes and links, so only letters and digits count. */
export function showsMessage(rowText: string, message: string): boolean {
  const shown = bareLinesOf(splitBlock(rowText.trimStart()).text).join('');
  const lines = bareLinesOf(message);
  const sent = lines.join('');
  if (shown === sent) return true;
  const isDistinctive = sent.length >= SAMPLE_LENGTH || message.includes('```');
  if (!isDistinctive || shown.length > sent.length * (1 + SPARE.share) + SPARE.letters) return false;
  const start = lines[0]?.slice(0, SAMPLE_LENGTH) ?? '';
  const end = lines.at(-1)?.slice(-SAMPLE_LENGTH) ?? '';
  const isCutShort = shown.length >= LONG_MESSAGE && shown.length < sent.length;
  return shown.includes(start) && (shown.includes(end) || isCutShort);
}
