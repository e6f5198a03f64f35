import * as en from '../../lang/en/change/quantities';
import * as zh from '../../lang/zh/change/quantities';
import { readNumber, NUMBER as ZH_NUMBER } from '../../lang/zh/numbers';

export const QUANTITY_SLOTS = ['amount', 'percent', 'duration', 'age', 'clock', 'day', 'email', 'telephone'];

interface Quantity {
  slot: string;
  /** The same for two ways of writing one quantity: 500k, 500,000 and 50万. */
  key: string;
  end: number;
}

type Parts = Partial<Record<string, string>>;

const MAGNITUDES = { ...en.MAGNITUDES, ...zh.MAGNITUDES };
const CURRENCIES = { ...en.CURRENCIES, ...zh.CURRENCIES };

const anyOf = (table: object): string =>
  Object.keys(table)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace('$', '\\$'))
    .join('|');

const MINUS = /(?<!\w)-$/;
const WORD_END = '(?![a-z])';
const DIGITS = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)*`;
const SPELLED = `(?:${en.NUMBER_WORDS.join('|')})${WORD_END}`;
const NUMBER = `(?<number>${DIGITS}|${SPELLED}|${ZH_NUMBER})`;
const DAY = String.raw`(?<day>\d{1,2})(?!\d|:)(?:${en.ORDINAL})?`;
const YEAR = String.raw`(?:,? (?<year>\d{4})\b)?`;
const MERIDIEM = String.raw`(?<half>[ap])\.?m\b`;
const MAGNITUDE = ` ?(?<magnitude>${anyOf(MAGNITUDES)})${WORD_END}`;
const CURRENCY = `(?: ?(?<currency>${anyOf(CURRENCIES)})${WORD_END})?`;

function numberOf(text = ''): number {
  const spelled = en.NUMBER_WORDS.indexOf(text.toLowerCase());
  if (spelled >= 0) return spelled + 1;
  return /\d/.test(text) ? Number(text.replaceAll(',', '')) : readNumber(text);
}

const path = (...steps: unknown[]): string => steps.filter((step) => step !== undefined).join('/');

function amountKey({ number = '', magnitude = '', sign, currency }: Parts): string {
  const scale = MAGNITUDES[magnitude.toLowerCase()];
  const unit = CURRENCIES[(sign ?? currency ?? '').toLowerCase()];
  // 3.10 is a version that 3.1 is not, and 0123 a code that 123 is not.
  const isLiteral = /^0|\./.test(number) && !scale;
  return path(isLiteral ? number.replaceAll(',', '') : Math.round(numberOf(number) * (scale ?? 1)), unit);
}

function dayKey({ month = '', day, year }: Parts): string {
  const named = en.MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1;
  return path(named || numberOf(month), day && numberOf(day), year);
}

function clockKey({ hour, minute, half }: Parts): string {
  const hours = numberOf(hour);
  const minutes = minute === '半' ? 30 : numberOf(minute ?? '0');
  const halfByHour = hours % 24 === 0 ? 'a' : hours > 12 ? 'p' : undefined;
  return path(`${hours % 12}:${minutes}`, halfByHour ?? half?.toLowerCase());
}

const plainKey = ({ number, unit }: Parts): string =>
  `${numberOf(number)}${unit?.toLowerCase().replace(/s$|个/, '') ?? ''}`;
const wholeKey = ({ whole = '' }: Parts): string => whole.toLowerCase();

/** The first pattern that matches wins. */
const PATTERNS: [slot: string, pattern: string, keyOf: (parts: Parts) => string][] = [
  ['email', String.raw`(?<whole>[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)`, wholeKey],
  ['day', String.raw`(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)`, dayKey],
  [
    'telephone',
    String.raw`(?<whole>\+?\d{10,15}|\+?\d{1,4}(?:[ -]\d{3,4}){2,3}|\d{3}-\d{4})(?!\d)`,
    wholeKey,
  ],
  ['day', String.raw`(?<month>${en.MONTH})\.? (?:the )?${DAY}${YEAR}`, dayKey],
  ['day', `${DAY} (?:of )?(?<month>${en.MONTH})${WORD_END}${YEAR}`, dayKey],
  [
    'day',
    String.raw`(?:(?<year>\d{4})年)?(?<month>${ZH_NUMBER}) ?月份?(?: ?(?<day>${ZH_NUMBER}) ?[日号])?`,
    dayKey,
  ],
  [
    'day',
    String.raw`(?<number>\d{1,2}|${zh.DAY_OF_MONTH})(?:(?:${en.ORDINAL})${WORD_END}|号)`,
    (parts) => `the ${plainKey(parts)}`,
  ],
  ['clock', String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?: ?${MERIDIEM})?`, clockKey],
  ['clock', String.raw`(?<hour>\d\d?) ?${MERIDIEM}`, clockKey],
  ['clock', String.raw`(?<=\b${en.BEFORE_CLOCK} )(?<hour>\d\d?)(?![\w%]|[.,]\d)`, clockKey],
  [
    'clock',
    String.raw`(?:(?<=${zh.BEFORE_ONE_O_CLOCK})|(?!一点))(?<hour>${ZH_NUMBER}) ?点钟?(?:(?<minute>半|\d\d)分?)?`,
    clockKey,
  ],
  ['age', `${NUMBER}[ -]?(?:${en.AGE_UNIT}|${zh.AGE_UNIT})`, plainKey],
  ['percent', `${NUMBER} ?(?:${en.PERCENT_UNIT})`, plainKey],
  ['duration', `${NUMBER}[ -]?(?<unit>${en.DURATION_UNIT}${WORD_END}|${zh.DURATION_UNIT})`, plainKey],
  ['amount', `(?<sign>[$€£¥])? ?(?<number>${DIGITS}|${SPELLED})(?:${MAGNITUDE})?${CURRENCY}`, amountKey],
  ['amount', `(?<number>${ZH_NUMBER})${MAGNITUDE}${CURRENCY}`, amountKey],
  ['amount', `(?!一)(?<number>${ZH_NUMBER})(?=${zh.COUNTERS})`, amountKey],
];

const MATCHERS = PATTERNS.map(([slot, pattern, keyOf]) => ({
  slot,
  keyOf,
  regex: new RegExp(pattern, 'iy'),
}));

/** The number, date, time or address that starts at `start`. */
export function readQuantity(text: string, start: number): Quantity | undefined {
  for (const { slot, regex, keyOf } of MATCHERS) {
    regex.lastIndex = start;
    const match = regex.exec(text);
    if (!match) continue;
    const sign = MINUS.test(text.slice(Math.max(0, start - 2), start)) ? '-' : '';
    return { slot, key: sign + keyOf(match.groups ?? {}), end: regex.lastIndex };
  }
  return undefined;
}
