import { MEMORY_TYPES, STATES } from '../../memory/record';
import { FileError } from '../faults';
import type { ListEntry } from '../items';
import { count, type Tally } from '../tally';
import { unguardCell } from '../write/csv';
import { findColumn, isKnownName, proseColumn, type Role, type Row, splitHeader } from './columns';
import type { Table } from './delimited';
import { readListDate } from './list-date';
import { asId } from './values';

function findTextColumn(header: Row, data: readonly Row[]): number {
  const column = findColumn(header, 'text') ?? findColumn(header, 'maybeText') ?? proseColumn(data);
  const name = header[column ?? -1] ?? '';
  const isSomethingElse = (['type', 'date', 'state', 'id'] as const).some(
    (role) => findColumn([name], role) === 0,
  );
  if (column === undefined || isSomethingElse) throw new FileError({ cause: 'no-text-column' });
  return column;
}

/** A row wider than its header has an unquoted separator in its sentence. */
function rejoin(row: Row, width: number, column: number, delimiter: string): Row {
  const surplus = row.findLastIndex((cell) => cell.trim()) + 1 - width;
  if (width === 0 || surplus <= 0) return row;
  return row.toSpliced(column, surplus + 1, row.slice(column, column + surplus + 1).join(delimiter));
}

/** A memory a row. Our own export's columns are understood, and others are counted. */
export function readTable({ rows, delimiter }: Table, tally: Tally): ListEntry[] {
  const { header = [], data } = splitHeader(rows);
  if (data.length === 0) return [];
  const textColumn = findTextColumn(header, data);
  const unknown = header.filter((name, column) => column !== textColumn && name.trim() && !isKnownName(name));
  count(tally, 'unknownFields', unknown.length);

  const columnReader = (role: Role) => {
    const column = findColumn(header, role) ?? -1;
    return (row: Row) => unguardCell(row[column]?.trim() ?? '');
  };
  const dateOf = columnReader('date');
  const typeOf = columnReader('type');
  const stateOf = columnReader('state');
  const subjectOf = columnReader('subject');
  const projectOf = columnReader('project');
  const deliveryOf = columnReader('delivery');
  const idOf = columnReader('id');

  return data.flatMap((cells): ListEntry[] => {
    const row = rejoin(cells, header.length, textColumn, delimiter);
    const text = unguardCell(row[textColumn]?.trim() ?? '');
    const state = STATES.find((known) => known === stateOf(row)) ?? 'active';
    const isRetired = state !== 'active' && state !== 'pending';
    if (!text || isRetired) {
      count(tally, text ? 'retired' : 'unreadable');
      return [];
    }
    const at = readListDate(dateOf(row));
    if (at === undefined && dateOf(row)) count(tally, 'vagueDates');
    return [
      {
        kind: 'entry',
        speaker: 'user',
        text,
        at,
        type: MEMORY_TYPES.find((known) => known === typeOf(row).toLowerCase()),
        subject: asId(subjectOf(row)),
        projectId: asId(projectOf(row)),
        memoryId: asId(idOf(row)),
        askFirst: deliveryOf(row).toLowerCase() === 'ask',
        doubtful: state === 'pending',
      },
    ];
  });
}
