import { cleanText } from '../clean';
import { FileError, LIMITS } from '../faults';
import type { ListEntry } from '../items';
import type { Tally } from '../tally';
import { findSplit, parseTable } from './delimited';
import { readLines } from './lines';
import { isPasswordTable } from './password-table';
import { readTable } from './table';
import { mayBeTitle } from './title';

const CODE_FENCE = /^```\w*$/gm;
/** A first line followed by a blank one and then a run of others: perhaps a title. */
const LONE_OPENING = /^(.{1,80})\n(?:"")?\n.+\n./;
const PIPE_ROW = /^\s*\|.*\|\s*$/;
const PIPE_RULE = /^[\s|:-]+$/;

/** Reads the rows of a Markdown table as a table, and what lies around it as lines. */
function readMarkdown(text: string, tally: Tally): ListEntry[] {
  const lines = text.split('\n');
  const rule = lines.findIndex((line) => PIPE_ROW.test(line) && PIPE_RULE.test(line));
  if (rule < 1) return readLines(text);
  const header = lines[rule - 1];
  const rows = lines
    .filter(
      (line, index) => PIPE_ROW.test(line) && !PIPE_RULE.test(line) && (line !== header || index < rule),
    )
    .map((line) =>
      line
        .trim()
        .slice(1, -1)
        .split(/(?<!\\)\|/),
    )
    .map((cells) => cells.map((cell) => cell.replaceAll('\\|', '|')));
  const around = lines.filter((line) => !PIPE_ROW.test(line)).join('\n');
  return [...readLines(around), ...readTable({ rows, delimiter: '|' }, tally)];
}

/** Cells pasted from a spreadsheet, or CSV saved under another name. */
function looksLikeTable(text: string): boolean {
  const split = findSplit(text);
  if (!split?.isEven || !text.trim().includes('\n')) return false;
  return split.headerWidth > 1 || (split.delimiter === '\t' && !/^\t/m.test(text));
}

/** Such a line may be a title or a terse memory, so it is neither dropped nor taken unasked. */
function doubtLoneOpening(text: string, [first]: ListEntry[]): void {
  const opening = LONE_OPENING.exec(text)?.[1]?.trim();
  if (first && first.text === opening && mayBeTitle(opening)) first.doubtful = true;
}

export function readList(source: string, format: 'table' | 'lines', tally: Tally): ListEntry[] {
  const text = cleanText(source).replace(CODE_FENCE, '');
  if (isPasswordTable(text)) throw new FileError({ cause: 'password-table' });
  const isTable = format === 'table' || looksLikeTable(text);
  const entries = isTable ? readTable(parseTable(text), tally) : readMarkdown(text, tally);
  if (entries.length > LIMITS.listEntries) {
    throw new FileError({ cause: 'too-many-entries', limit: LIMITS.listEntries });
  }
  doubtLoneOpening(text, entries);
  return entries;
}
