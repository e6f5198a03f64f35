import type { ParsedResult } from 'chrono-node';
import { casual as englishParser } from 'chrono-node/en';
import { casual as chineseParser } from 'chrono-node/zh/hans';
import type { NamedDate } from '../memory/record';
import * as en from './en/dates';
import { rangeOf, type Unit } from './period';
import * as zh from './zh/dates';
import { readNumber } from './zh/numbers';

/** The parser's patterns slow down on long input, and a statement names its date early. */
const MAX_SEARCHED = 1000;
const MONTHS = 12;
const PARSED_UNIT = /\b(week|month|year)s?\b/i;
const WEEKDAY_OR_DAY = /day\b/i;
const EXPLICIT_SIDE = /\b(?:last|past|ago|yesterday|this)\b|[上这本昨前]/i;

/** The most exact day, week, month or year that a text names, in local time. */
export function findDate(text: string, saidAt: number): NamedDate | undefined {
  const searched = text.slice(0, MAX_SEARCHED);
  const at = new Date(saidAt);
  const forward = !en.PAST_TENSE.test(searched) && !zh.PAST_TENSE.test(searched);
  const found = [
    findChineseMonth(searched, at, forward),
    ...findPeriods(searched, at),
    ...findParsed(searched, at, forward),
    findYear(searched),
  ].filter((date) => date !== undefined);
  const outermost = found.filter((date) => !found.some((other) => encloses(other, date)));
  return outermost.sort((a, b) => days(a) - days(b))[0];
}

const encloses = (outer: NamedDate, inner: NamedDate) =>
  outer.phrase.length > inner.phrase.length && outer.phrase.includes(inner.phrase);

const days = ({ from, to }: NamedDate) => Math.round((to - from) / 86_400_000);

function findPeriods(text: string, at: Date): NamedDate[] {
  return [...en.PERIODS, ...zh.PERIODS].flatMap(({ pattern, read }) => {
    const match = pattern.exec(text);
    const period = match && read(match);
    return period ? [{ phrase: match[0], ...rangeOf(period, at), relative: true }] : [];
  });
}

function findYear(text: string): NamedDate | undefined {
  const match = en.YEAR.exec(text) ?? zh.YEAR.exec(text);
  if (!match?.[1]) return undefined;
  const range = rangeOf({ unit: 'year', offset: 0 }, new Date(Number(match[1]), 0));
  return { phrase: match[1], ...range, relative: false };
}

function findChineseMonth(text: string, at: Date, forward: boolean): NamedDate | undefined {
  const match = zh.MONTH.exec(text);
  if (!match) return undefined;
  const [phrase, yearWord, monthWord = '', dayWord, end] = match;
  const month = readNumber(monthWord) - 1;
  const day = dayWord ? readNumber(dayWord) : 1;
  const rangeIn = (year: number) =>
    rangeOf({ unit: dayWord ? 'day' : 'month', offset: 0, end: Boolean(end) }, new Date(year, month, day));
  if (month < 0 || month >= MONTHS || new Date(2000, month, day).getMonth() !== month) return undefined;

  const thisYear = at.getFullYear();
  if (yearWord) {
    const offset = zh.YEAR_OFFSETS[yearWord];
    const relative = offset !== undefined;
    return { phrase, ...rangeIn(relative ? thisYear + offset : Number(yearWord)), relative };
  }
  return { phrase, ...nearestYear(rangeIn, at, forward), relative: false };
}

/** A date with no year is the next one, or the last one in a sentence about the past. */
function nearestYear(rangeIn: (year: number) => { from: number; to: number }, at: Date, forward: boolean) {
  const year = at.getFullYear();
  const range = rangeIn(year);
  if (forward && range.to <= at.getTime()) return rangeIn(year + 1);
  if (!forward && range.from > at.getTime()) return rangeIn(year - 1);
  return range;
}

function findParsed(text: string, at: Date, forward: boolean): NamedDate[] {
  const results = [
    ...(en.MAY_NAME_DATE.test(text) ? englishParser.parse(text, at) : []),
    ...(zh.MAY_NAME_DATE.test(text) ? chineseParser.parse(text, at) : []),
  ];
  return results.filter((result) => isDate(result, text)).map((result) => toNamedDate(result, at, forward));
}

function isDate({ start, text: phrase, index }: ParsedResult, text: string): boolean {
  const lead = text.slice(0, index);
  if (en.NOT_A_DATE.test(phrase) || en.RECURRING_LEAD.test(lead) || zh.RECURRING_LEAD.test(lead))
    return false;
  if (en.AMBIGUOUS.test(phrase) && !en.DATE_LEAD.test(lead)) return false;
  return (['day', 'weekday', 'month', 'year'] as const).some((part) => start.isCertain(part));
}

function toNamedDate({ start, end, text: phrase }: ParsedResult, at: Date, forward: boolean): NamedDate {
  const date = start.date();
  if (start.isCertain('weekday') && !start.isCertain('day')) {
    const today = rangeOf({ unit: 'day', offset: 0 }, at);
    const behind = date.getTime() < today.from && forward;
    const ahead = date.getTime() >= today.to && !forward && !/next|下/i.test(phrase);
    const weeks = EXPLICIT_SIDE.test(phrase) ? 0 : Number(behind) - Number(ahead);
    return { phrase, ...rangeOf({ unit: 'day', offset: weeks * 7 }, date), relative: true };
  }

  const spoken = WEEKDAY_OR_DAY.test(phrase) ? undefined : PARSED_UNIT.exec(phrase)?.[1]?.toLowerCase();
  const unit = (spoken as Unit | undefined) ?? (start.isCertain('day') ? 'day' : 'month');
  const last = end?.date() ?? date;
  const rangeIn = (year: number) => {
    const shifted = (day: Date) =>
      new Date(day.getFullYear() + year - date.getFullYear(), day.getMonth(), day.getDate());
    const period = { unit, offset: 0 };
    return { from: rangeOf(period, shifted(date)).from, to: rangeOf(period, shifted(last)).to };
  };
  const range = start.isCertain('year') ? rangeIn(date.getFullYear()) : nearestYear(rangeIn, at, forward);
  const relative = !/\d{4}/.test(phrase) && (en.RELATIVE.test(phrase) || zh.MAY_NAME_DATE.test(phrase));
  return { phrase, ...range, relative };
}
