import { MEMORY_TYPES, STATES } from '../../memory/record';
import { FileError } from '../faults';
import type { ListEntry } from '../items';
import { count, type Tally } from '../tally';
import { CONTEXT_COLUMN, PINNED_ASK_FIRST, unguardCell } from '../write/csv';
import {
  type ColumnRole,
  findColumn,
  findPair,
  isKnownName,
  proseColumn,
  splitHeader,
  type TableRow,
} from './columns';
import type { Table } from './delimited';
import { withLabels } from './label';
import { orderOfAll, readListDate } from './list-date';
import { mayBeTitle, namesTheList } from './title';
import { asId } from './values';

function findTextColumn(header: TableRow, data: readonly TableRow[]): number {
  const column = findColumn(header, 'text') ?? findColumn(header, 'maybeText') ?? proseColumn(data);
  const name = header[column ?? -1] ?? '';
  const isSomethingElse = (['type', 'date', 'state', 'id'] as const).some(
    (role) => findColumn([name], role) === 0,
  );
  if (column === undefined || isSomethingElse) throw new FileError({ cause: 'no-text-column' });
  return column;
}

const MAX_LABEL_WORDS = 3;

/** With no header, two columns are labels and values if the first holds short names. */
function isLabelsAndValues(data: readonly TableRow[]): boolean {
  const isLabel = (cell = '') =>
    /^\p{L}/u.test(cell) && mayBeTitle(cell) && cell.trim().split(' ').length <= MAX_LABEL_WORDS;
  const isType = (cell = '') => MEMORY_TYPES.some((type) => type === cell.trim().toLowerCase());
  return data.every((row) => row.length === 2 && isLabel(row[0]) && row[1]?.trim() && !isType(row[1]));
}

/** A row wider than its header has an unquoted separator in its sentence. */
function rejoin(row: TableRow, width: number, column: number, delimiter: string): TableRow {
  const surplus = row.findLastIndex((cell) => cell.trim()) + 1 - width;
  if (width === 0 || surplus <= 0) return row;
  return row.toSpliced(column, surplus + 1, row.slice(column, column + surplus + 1).join(delimiter));
}

/** A memory a row. Our own export's columns are understood, and others are counted. */
export function readTable({ rows, delimiter }: Table, tally: Tally): ListEntry[] {
  const { header = [], data } = splitHeader(rows);
  if (data.length === 0) return [];
  const pair = header.length === 0 && isLabelsAndValues(data) ? { label: 0, text: 1 } : findPair(header);
  const textColumn = pair?.text ?? findTextColumn(header, data);
  const contextColumn = findColumn(header, 'id') === undefined ? -1 : header.indexOf(CONTEXT_COLUMN);
  const isUnread = (name: string) => !isKnownName(name) || findColumn([name], 'maybeText') === 0;
  const unknown = header.filter(
    (name, column) =>
      ![textColumn, contextColumn, pair?.label].includes(column) && name.trim() && isUnread(name),
  );
  count(tally, 'unknownFields', unknown.length);

  const columnReader = (role: ColumnRole) => {
    const column = findColumn(header, role) ?? -1;
    return (row: TableRow) => unguardCell(row[column]?.trim() ?? '');
  };
  const dateOf = columnReader('date');
  const typeOf = columnReader('type');
  const stateOf = columnReader('state');
  const subjectOf = columnReader('subject');
  const projectOf = columnReader('project');
  const deliveryOf = columnReader('delivery');
  const idOf = columnReader('id');
  const order = orderOfAll(data.map(dateOf));
  const titles = header.length > 0 ? 0 : data.findIndex((row) => !namesTheList(row[textColumn] ?? ''));

  return data.flatMap((cells, index): ListEntry[] => {
    const row = rejoin(cells, header.length, textColumn, delimiter);
    const text = unguardCell(row[textColumn]?.trim() ?? '');
    const state = STATES.find((known) => known === stateOf(row)) ?? 'active';
    const isRetired = state !== 'active' && state !== 'pending';
    if (!text || isRetired) {
      count(tally, text ? 'retired' : 'unreadable');
      return [];
    }
    const at = readListDate(dateOf(row), order);
    if (at === undefined && dateOf(row)) count(tally, 'vagueDates');
    return [
      {
        kind: 'entry',
        speaker: 'user',
        text: pair ? withLabels([row[pair.label]?.trim().replace(/[:：]$/, '') ?? ''], text) : text,
        at,
        type: MEMORY_TYPES.find((known) => known === typeOf(row).toLowerCase()),
        subject: asId(subjectOf(row)),
        context: unguardCell(row[contextColumn]?.trim() ?? '') || undefined,
        projectId: asId(projectOf(row)),
        memoryId: asId(idOf(row)),
        askFirst: ['ask', PINNED_ASK_FIRST].includes(deliveryOf(row).toLowerCase()),
        doubtful: state === 'pending' || index < titles,
      },
    ];
  });
}
