import { count, type Tally } from '../tally';

/** Exports change without notice, so their readers take what they know of a value and never insist. */
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asFields = (value: unknown): Fields => (isFields(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

const MAX_ID_LENGTH = 100;
export const asId = (value: unknown): string | undefined =>
  asText(value).trim().slice(0, MAX_ID_LENGTH) || undefined;

/** A larger number of seconds would lie after the year 5000, so it counts milliseconds. */
const MAX_SECONDS = 1e11;

/** Reads a date string or a Unix time. */
export function asTime(value: unknown): number | undefined {
  const time =
    typeof value === 'number' ? value * (value < MAX_SECONDS ? 1000 : 1) : Date.parse(asText(value).trim());
  return time > 0 ? Math.round(time) : undefined;
}

export function countUnknownFields(fields: Fields, known: ReadonlySet<string>, tally: Tally): void {
  count(tally, 'unknownFields', Object.keys(fields).filter((name) => !known.has(name)).length);
}
