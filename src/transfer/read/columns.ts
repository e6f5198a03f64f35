import { LIST_WORDS as EN } from '../../lang/en/lists';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';
import { mayBeTitle, namesTheList } from './title';

export type TableRow = readonly string[];

const ROLES = [
  'text',
  'maybeText',
  'field',
  'value',
  'date',
  'type',
  'subject',
  'state',
  'project',
  'id',
  'delivery',
  'other',
] as const;
export type ColumnRole = (typeof ROLES)[number];

/** How far down a header may lie, and how many rows show what a column holds. */
export const SAMPLE_ROWS = 50;
const NUMBER_OR_DATE = /^\d[\d\s./:+TZ-]*$/;
const IDENTIFIER = /^(?:[\da-f-]{20,}|https?:\S+)$/i;
/** Names that may as well be a row's first cell. */
const ALSO_DATA = ['maybeText', 'field', 'value'] as const;
const LETTER = /\p{L}/gu;

const namesOf = (role: ColumnRole): string[] => [...EN[role], ...ZH[role]];
const toName = (cell: string): string => cell.trim().toLowerCase().replaceAll('_', ' ');
export const filled = (row: TableRow): string[] => row.map((cell) => cell.trim()).filter(Boolean);

export function findColumn(header: TableRow, role: ColumnRole): number | undefined {
  const names = header.map(toName);
  return namesOf(role)
    .map((name) => names.indexOf(name))
    .find((column) => column >= 0);
}

export const isKnownName = (cell: string): boolean =>
  ROLES.some((role) => namesOf(role).includes(toName(cell)));

/** The columns of a `Field,Value` table. */
export function findPair(header: TableRow): { label: number; text: number } | undefined {
  const value = findColumn(header, 'value');
  const label = findColumn(header, 'field') ?? (value === undefined ? undefined : findColumn(header, 'type'));
  const text = findColumn(header, 'text') ?? value;
  return label === undefined || text === undefined ? undefined : { label, text };
}

/** The column with the most letters in distinct cells: categories repeat, and memories don't. */
export function proseColumn(rows: readonly TableRow[]): number | undefined {
  const letters: number[] = [];
  const seen = new Set<string>();
  for (const row of rows.slice(0, SAMPLE_ROWS)) {
    for (const [column, cell] of row.entries()) {
      const isProse = !seen.has(cell) && !IDENTIFIER.test(cell.trim()) && !NUMBER_OR_DATE.test(cell.trim());
      letters[column] = (letters[column] ?? 0) + (isProse ? (cell.match(LETTER)?.length ?? 0) : 0);
      seen.add(cell);
    }
  }
  const most = letters.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? letters.indexOf(most) : undefined;
}

const couldBeHeader = (row: TableRow): boolean =>
  filled(row).every((cell) => mayBeTitle(cell) && !NUMBER_OR_DATE.test(cell));

/** "Content" may also be a value in a row of data, so it needs more evidence to count as a header. */
function isNamedHeader(row: TableRow, below: readonly TableRow[]): boolean {
  if (findPair(row) && couldBeHeader(row)) return true;
  const column = findColumn(row, 'text');
  if (column === undefined || !couldBeHeader(row)) return false;
  const isLabel = (cell: string) => isKnownName(cell) || !cell.trim().includes(' ');
  return (
    (proseColumn(below) ?? column) === column || row.every(isLabel) || row.filter(isKnownName).length > 1
  );
}

/** The header that names the text outright. A title may be "Memories" too, so the widest and last wins. */
export function findNamedHeader(rows: readonly TableRow[]): number | undefined {
  let best: { index: number; width: number } | undefined;
  for (const [index, row] of rows.slice(0, SAMPLE_ROWS).entries()) {
    if (!isNamedHeader(row, rows.slice(index + 1, index + SAMPLE_ROWS))) continue;
    const width = filled(row).length;
    if (!best || width > best.width || (width === 1 && best.width === 1)) best = { index, width };
  }
  return best?.index;
}

/** A header in other words is known by a name that we do know, or by standing above numbers or dates. */
function isOtherHeader(row: TableRow, below: readonly TableRow[]): boolean {
  const prose = proseColumn(below);
  if (prose === undefined || !row[prose]?.trim() || !couldBeHeader(row)) return false;
  if (findColumn(row, 'maybeText') === prose) return true;
  return row.some((cell, column) => {
    const isName = isKnownName(cell) && ALSO_DATA.every((role) => findColumn([cell], role) === undefined);
    const topsNumbers =
      cell.trim() && below.every((other) => NUMBER_OR_DATE.test(other[column]?.trim() ?? ''));
    return isName || topsNumbers;
  });
}

/** Splits a table's non-blank rows into its header, if it has one, and its data. A title is dropped only above a header or wider rows. */
export function splitHeader(rows: readonly TableRow[]): { header?: TableRow; data: readonly TableRow[] } {
  const named = findNamedHeader(rows);
  if (named !== undefined) return { header: rows[named], data: rows.slice(named + 1) };
  const isWide = rows.slice(-SAMPLE_ROWS).filter((row) => filled(row).length > 1).length > 1;
  for (const [index, row] of rows.slice(0, SAMPLE_ROWS).entries()) {
    const [first = '', second] = filled(row);
    const below = rows.slice(index + 1, index + SAMPLE_ROWS);
    if (second === undefined && (isWide ? mayBeTitle(first) : namesTheList(first))) continue;
    return isOtherHeader(row, below)
      ? { header: row, data: rows.slice(index + 1) }
      : { data: isWide ? rows.slice(index) : rows };
  }
  return { data: rows };
}
