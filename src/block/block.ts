import { readNote } from './line';
import { WORDING } from './wording';

const OPEN = '<claude-mem>';
export const CLOSE = '</claude-mem>';

/** `lines` must be inert and not blank. One blank line parts the block from the user's text. */
export function writeBlock(lines: readonly string[]): string {
  return [OPEN, ...lines, CLOSE].join('\n');
}

/** Parts a sent message into its leading block, if it has one, and exactly what the user wrote. */
export function splitBlock(message: string): { lines: string[] | undefined; text: string } {
  const end = message.startsWith(`${OPEN}\n`) ? message.indexOf(`\n${CLOSE}`) : -1;
  if (end < 0) return { lines: undefined, text: message };
  return {
    lines: message.slice(OPEN.length + 1, end).split('\n'),
    text: message.slice(end + 1 + CLOSE.length).replace(/^\n\n?/, ''),
  };
}

const OPENINGS = Object.values(WORDING).flatMap(({ opening, reopening }) => [opening, reopening]);

/** A sentence that merely names both tags is the user's own; a block has lines, notes or our opening. */
const isBlockBody = (body: string): boolean =>
  /\n|\[m\d+[ \]]/.test(body) || OPENINGS.some((opening) => body.includes(opening));

const isStrayLine = (line: string): boolean =>
  line === OPEN || line === CLOSE || OPENINGS.includes(line) || readNote(line) !== undefined;

/** A body can't hold an opening tag, so that a text full of them is still read in one pass. */
const CLOSED_BLOCK = /<claude-mem>((?:(?!<\/?claude-mem>)[\s\S])*)<\/claude-mem>(?:\r?\n){0,2}/g;

/** Removes every block, wherever it lies, and the lines of one that was copied in part. */
export function stripBlocks(text: string): string {
  return text
    .replace(CLOSED_BLOCK, (block, body: string) => (isBlockBody(body) ? '' : block))
    .replace(/^.+\n?/gm, (line) => (isStrayLine(line.trim()) ? '' : line));
}
