import type { ParsedResult } from 'chrono-node';
import { casual as englishParser } from 'chrono-node/en';
import { casual as chineseParser } from 'chrono-node/zh/hans';
import * as en from './en/dates';
import { rangeOf, type Unit } from './period';
import * as zh from './zh/dates';
import { readNumber } from './zh/numbers';

export interface Range {
  from: number;
  to: number;
}

/** Words that name a date, before their sentence has been read. */
export interface Mention {
  index: number;
  phrase: string;
  relative: boolean;
  /** A bare "Friday" comes every week and "May 3" every year, so they have several ranges, in order. */
  ranges: Range[];
  repeats?: 'week' | 'year';
}

const MONTHS = 12;
const AROUND = [-2, -1, 0, 1, 2];
const PARSED_UNIT = /\b(week|month|year)s?\b/i;
const WEEKDAY_OR_DAY = /day\b/i;
const EXPLICIT_SIDE = /\b(?:last|past|ago|yesterday|this|next)\b|[上下这本昨前]/i;

export const endOf = ({ index, phrase }: Mention): number => index + phrase.length;

const everyYear = (rangeIn: (year: number) => Range, at: Date) =>
  ({ ranges: AROUND.map((offset) => rangeIn(at.getFullYear() + offset)), repeats: 'year' }) as const;

const allMatches = (pattern: RegExp, text: string) => [
  ...text.matchAll(new RegExp(pattern, `g${pattern.flags}`)),
];

function findPeriods(text: string, at: Date): Mention[] {
  return [...en.PERIODS, ...zh.PERIODS].flatMap(({ pattern, read }) =>
    allMatches(pattern, text).flatMap((match) => {
      const period = read(match);
      return period
        ? { index: match.index, phrase: match[0], ranges: [rangeOf(period, at)], relative: true }
        : [];
    }),
  );
}

function findYears(text: string): Mention[] {
  return [...allMatches(en.YEAR, text), ...allMatches(zh.YEAR, text)].map(
    ({ 0: whole, 1: year = '', index }) => ({
      index: index + whole.indexOf(year),
      phrase: year,
      ranges: [rangeOf({ unit: 'year', offset: 0 }, new Date(Number(year), 0))],
      relative: false,
    }),
  );
}

function readChineseMonth(match: RegExpExecArray, at: Date): Mention[] {
  const [phrase, yearWord, monthWord = '', dayWord, end] = match;
  const month = readNumber(monthWord) - 1;
  const day = dayWord ? readNumber(dayWord) : 1;
  const rangeIn = (year: number) =>
    rangeOf({ unit: dayWord ? 'day' : 'month', offset: 0, end: Boolean(end) }, new Date(year, month, day));
  if (month < 0 || month >= MONTHS || new Date(2000, month, day).getMonth() !== month) return [];

  const place = { index: match.index, phrase };
  if (!yearWord) {
    // February 29 is not in every year.
    const ranges = everyYear(rangeIn, at).ranges.filter(({ from }) => new Date(from).getMonth() === month);
    return [{ ...place, ranges, repeats: 'year', relative: false }];
  }
  const offset = zh.YEAR_OFFSETS[yearWord];
  const relative = offset !== undefined;
  return [{ ...place, ranges: [rangeIn(relative ? at.getFullYear() + offset : Number(yearWord))], relative }];
}

function isDate({ start, text: phrase, index }: ParsedResult, text: string): boolean {
  const lead = text.slice(0, index);
  if (en.NOT_A_DATE.test(phrase) || en.RECURRING_LEAD.test(lead) || zh.RECURRING_LEAD.test(lead))
    return false;
  if (en.AMBIGUOUS.test(phrase) && !en.DATE_LEAD.test(lead)) return false;
  return (['day', 'weekday', 'month', 'year'] as const).some((part) => start.isCertain(part));
}

function readParsed({ start, end, index, text: phrase }: ParsedResult, at: Date): Mention {
  const date = start.date();
  const last = end?.date() ?? date;
  if (start.isCertain('weekday') && !start.isCertain('day')) {
    const inWeek = (weeks: number) => {
      const period = { unit: 'day', offset: weeks * 7 } as const;
      return { from: rangeOf(period, date).from, to: rangeOf(period, last).to };
    };
    return EXPLICIT_SIDE.test(phrase)
      ? { index, phrase, ranges: [inWeek(0)], relative: true }
      : { index, phrase, ranges: AROUND.map(inWeek), repeats: 'week', relative: true };
  }

  const spoken = WEEKDAY_OR_DAY.test(phrase) ? undefined : PARSED_UNIT.exec(phrase)?.[1]?.toLowerCase();
  const unit = (spoken as Unit | undefined) ?? (start.isCertain('day') ? 'day' : 'month');
  const rangeIn = (year: number) => {
    const shifted = (day: Date) =>
      new Date(day.getFullYear() + year - date.getFullYear(), day.getMonth(), day.getDate());
    const period = { unit, offset: 0 };
    return { from: rangeOf(period, shifted(date)).from, to: rangeOf(period, shifted(last)).to };
  };
  const relative = !/\d{4}/.test(phrase) && (en.RELATIVE.test(phrase) || zh.MAY_NAME_DATE.test(phrase));
  const when = start.isCertain('year') ? { ranges: [rangeIn(date.getFullYear())] } : everyYear(rangeIn, at);
  return { index, phrase, ...when, relative };
}

function findParsed(text: string, at: Date): Mention[] {
  const results = [
    ...(en.MAY_NAME_DATE.test(text) ? englishParser.parse(text, at) : []),
    ...(zh.MAY_NAME_DATE.test(text) ? chineseParser.parse(text, at) : []),
  ];
  return results.filter((result) => isDate(result, text)).map((result) => readParsed(result, at));
}

/** In the order of the text. Of two that overlap the longer stands, and of equals our own reading. */
export function findMentions(text: string, at: Date): Mention[] {
  const found = [
    ...allMatches(zh.MONTH, text).flatMap((match) => readChineseMonth(match, at)),
    ...findPeriods(text, at),
    ...findParsed(text, at),
    ...findYears(text),
  ];
  const kept: Mention[] = [];
  for (const mention of found.sort((a, b) => b.phrase.length - a.phrase.length)) {
    if (!kept.some((other) => other.index < endOf(mention) && mention.index < endOf(other)))
      kept.push(mention);
  }
  return kept.sort((a, b) => a.index - b.index);
}
