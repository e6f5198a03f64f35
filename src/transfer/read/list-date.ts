import { asTime } from './values';

/** A spreadsheet may add a time of day. */
const TIME = /,? \d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?$/i;
const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?$/;
const YEAR_LAST = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4})$/;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const MONTH_NAME = /^(?:\d{1,2}[ -][a-z]{3,9}|[a-z]{3,9} \d{1,2}),?[ -]\d{4}$/i;
const MONTHS = 12;
const NOON = 12;

type Order = 'day-first' | 'month-first';

function orderOf(text: string): Order | undefined {
  const [, first, separator, second] = YEAR_LAST.exec(text.replace(TIME, '')) ?? [];
  if (Number(second) > MONTHS) return 'month-first';
  return Number(first) > MONTHS || separator === '.' ? 'day-first' : undefined;
}

/** One 3/14/2026 in a column tells how to read its 1/2/2026. */
export function orderOfAll(dates: readonly string[]): Order | undefined {
  const [order, other] = new Set(dates.flatMap((date) => orderOf(date) ?? []));
  return other ? undefined : order;
}

function noonOf(year: number, month: number, day: number): number | undefined {
  const date = new Date(year, month - 1, day, NOON);
  return date.getMonth() === month - 1 ? date.getTime() : undefined;
}

/** Reads only forms with one meaning, so 01/02/2026 needs an `order`. A day becomes its local noon. */
export function readListDate(text: string, order = orderOf(text)): number | undefined {
  if (ISO_TIME.test(text)) return asTime(text);
  const day = text.replace(TIME, '');
  const [, year, month, date] = YEAR_FIRST.exec(day) ?? [];
  if (year) return noonOf(Number(year), Number(month), Number(date));
  const [, first = 0, , second = 0, lastYear] = (YEAR_LAST.exec(day) ?? []).map(Number);
  if (lastYear) {
    if (order === 'day-first') return noonOf(lastYear, second, first);
    return order || first === second ? noonOf(lastYear, first, second) : undefined;
  }
  const midnight = asTime(MONTH_NAME.exec(day)?.[0]);
  return midnight && new Date(midnight).setHours(NOON);
}
