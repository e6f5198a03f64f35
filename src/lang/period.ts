export type Unit = 'day' | 'week' | 'weekend' | 'month' | 'quarter' | 'year';

/** A stretch of the calendar, counted from the one in which it was said. */
interface Period {
  unit: Unit;
  offset: number;
  /** Only its last days. */
  end?: boolean;
}

/** Words for a period that chrono misses, or reads as a single day. */
export interface PeriodPattern {
  pattern: RegExp;
  read(match: RegExpExecArray): Period | undefined;
}

const DAYS_IN_WEEK = 7;
const SATURDAY = 5;
const LAST_DAYS: Partial<Record<Unit, number>> = { week: 3, month: 7, quarter: 14, year: 31 };

/** The local day, as 2026-01-02. */
export function isoDay(time: number): string {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** In local time, with weeks that start on Monday. The end is exclusive. */
export function rangeOf({ unit, offset, end }: Period, at: Date): { from: number; to: number } {
  const from = startOf(unit, offset, at);
  const to = unit === 'weekend' ? startOf('week', offset + 1, at) : startOf(unit, offset + 1, at);
  const lastDays = end ? LAST_DAYS[unit] : undefined;
  return { from: (lastDays ? startOf('day', -lastDays, to) : from).getTime(), to: to.getTime() };
}

function startOf(unit: Unit, offset: number, at: Date): Date {
  const [year, month, day] = [at.getFullYear(), at.getMonth(), at.getDate()];
  const monday = day - ((at.getDay() + DAYS_IN_WEEK - 1) % DAYS_IN_WEEK);
  switch (unit) {
    case 'day':
      return new Date(year, month, day + offset);
    case 'week':
      return new Date(year, month, monday + offset * DAYS_IN_WEEK);
    case 'weekend':
      return new Date(year, month, monday + offset * DAYS_IN_WEEK + SATURDAY);
    case 'month':
      return new Date(year, month + offset);
    case 'quarter':
      return new Date(year, month - (month % 3) + offset * 3);
    case 'year':
      return new Date(year + offset, 0);
  }
}
