import Papa from 'papaparse';
import { FileError } from '../faults';
import { filled, findNamedHeader, isKnownName, SAMPLE_ROWS, type TableRow } from './columns';

const DELIMITERS = ['\t', ';', ','];
/** It is stripped from every list, so it splits no row. */
const NO_DELIMITER = '\0';
/** Excel's way of naming the separator. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;
const LEADING_COMMENTS = /^(?:\n*# .*\n){1,20}/;
const MIN_AGREEMENT = 0.6;

export interface Table {
  /** Blank rows are left out. */
  rows: TableRow[];
  delimiter: string;
}

function parse(text: string, delimiter: string, preview = 0) {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  return { rows: data.filter((row) => filled(row).length > 0), errors };
}

/** In a sentence a space follows the comma, and between cells none does, unless the file shows otherwise. */
function splitsEvenly(rows: readonly TableRow[], hasQuotedCells: boolean): boolean {
  const width = rows.at(-1)?.length ?? 0;
  const mayBeSpaced = hasQuotedCells || rows[0]?.every(isKnownName);
  const isSentence = (row: TableRow) => !mayBeSpaced && row.slice(1).every((cell) => cell.startsWith(' '));
  const even = rows.filter((row) => row.length === width && !isSentence(row));
  return width > 1 && even.length >= rows.length * MIN_AGREEMENT;
}

interface Split {
  delimiter: string;
  /** How many cells the header has, or 0 if no row names the text. */
  headerWidth: number;
  isEven: boolean;
}

/** Papa's own guess is misled by title rows and by commas in a single column of sentences. */
export function findSplit(text: string): Split | undefined {
  const hasQuotedCells = parse(text, NO_DELIMITER, SAMPLE_ROWS).errors.length > 0;
  const splits = DELIMITERS.map((delimiter) => {
    const { rows } = parse(text, delimiter, SAMPLE_ROWS);
    const header = findNamedHeader(rows);
    const isEven = splitsEvenly(rows.slice(header), hasQuotedCells);
    return { delimiter, headerWidth: rows[header ?? -1]?.length ?? 0, isEven };
  });
  return (
    splits.find(({ headerWidth }) => headerWidth > 1) ??
    splits.find(({ headerWidth, isEven }) => headerWidth === 0 && isEven)
  );
}

/** Reads CSV or TSV whose lines end in \n. */
export function parseTable(source: string): Table {
  const declared = SEPARATOR_LINE.exec(source)?.[1];
  let text = source.replace(SEPARATOR_LINE, '').replace(LEADING_COMMENTS, '');
  const delimiter =
    DELIMITERS.find((known) => known === declared) ?? findSplit(text)?.delimiter ?? NO_DELIMITER;
  // Typed by hand: a, "b, c". Inside a quoted cell the quote would be doubled.
  const isSpaced = text.split('\n', 1)[0]?.includes(`${delimiter} `) && delimiter !== NO_DELIMITER;
  if (isSpaced) text = text.replace(new RegExp(`${delimiter} "(?![",;\n])`, 'g'), `${delimiter}"`);
  const { rows, errors } = parse(text, delimiter);
  const [error] = errors;
  if (error) throw new FileError({ cause: 'open-quote', row: (error.row ?? 0) + 1 });
  return { rows, delimiter };
}
