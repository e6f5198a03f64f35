import { asTime } from './values';

const YEAR_FIRST = /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?$/;
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const MONTH_NAME = /^(?:\d{1,2}[ -][a-z]{3,9}|[a-z]{3,9} \d{1,2}),?[ -]\d{4}$/i;
const NOON = 12;

/** Reads only forms with one meaning, so not 01/02/2026. A day becomes its local noon. */
export function readListDate(text: string): number | undefined {
  if (ISO_TIME.test(text)) return asTime(text);
  const day = YEAR_FIRST.test(text) ? text.replace(YEAR_FIRST, '$1/$2/$3') : MONTH_NAME.exec(text)?.[0];
  const midnight = asTime(day);
  return midnight && new Date(midnight).setHours(NOON);
}
