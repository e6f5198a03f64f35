import { endOf, findMentions, type Mention, type Range } from './date-mentions';
import * as en from './en/dates';
import { rangeOf } from './period';
import * as zh from './zh/dates';

/** The parser's patterns slow down on long input, and a statement names its date early. */
const MAX_SEARCHED = 1000;
const DAY_MS = 86_400_000;
const DAYS_IN = { week: 7, month: 28 };
/** A day this near on the other side may be the one meant: "due January 2", said on the 4th. */
const DOUBT_DAYS = { withTense: 14, without: 60 };
const SENTENCE_BREAK = /[;!?\n；。！？]|\.\s/;
const CLAUSE_BREAK = new RegExp(`${en.CONTEXT.clauseBreak.source}|${zh.CONTEXT.clauseBreak.source}`, 'i');

/** Of two that end together, the later in this list counts. */
const TENSES = ['past', 'unclear', 'ahead'] as const;
type Tense = (typeof TENSES)[number];

/** A date that a text names, resolved against when it was said. */
export interface NamedDate {
  phrase: string;
  from: number;
  /** Exclusive. */
  to: number;
  /** True for "next Friday", whose words alone mislead later. */
  relative: boolean;
}

interface DateInContext extends Mention {
  /** `new` is what a date was changed to. `void` is denied, cancelled, or what it was changed from. */
  role: 'plain' | 'new' | 'void';
  tense?: Tense;
  /** The words since the date before. */
  gap: string;
}

const says = (cue: keyof typeof en.CONTEXT, text: string): boolean =>
  text.search(en.CONTEXT[cue]) >= 0 || text.search(zh.CONTEXT[cue]) >= 0;

const length = ({ from, to }: Range): number => Math.round((to - from) / DAY_MS);
const isWithin = (inner: Range, outer: Range): boolean => inner.from >= outer.from && inner.to <= outer.to;

/** The tenses that a text's verbs show, in the order in which they end. */
function tensesIn(text: string): Tense[] {
  const ends = (tense: Tense) =>
    [...text.matchAll(en.CONTEXT[tense]), ...text.matchAll(zh.CONTEXT[tense])].map((match) => ({
      tense,
      end: match.index + match[0].length,
    }));
  return TENSES.flatMap(ends)
    .sort((a, b) => a.end - b.end)
    .map(({ tense }) => tense);
}

function readInContext(text: string, mentions: Mention[]): DateInContext[] {
  const readings: DateInContext[] = [];
  for (const [place, mention] of mentions.entries()) {
    const previous = readings.at(-1);
    const gap = text.slice(previous ? endOf(previous) : 0, mention.index);
    const lead = gap.split(CLAUSE_BREAK).at(-1) ?? '';
    const [trail = ''] = text.slice(endOf(mention), mentions[place + 1]?.index).split(CLAUSE_BREAK, 1);
    const sentence = text.slice(0, mention.index).split(SENTENCE_BREAK).at(-1) ?? '';
    let role: DateInContext['role'] = says('newLead', lead) ? 'new' : 'plain';
    if (previous && (says('alternative', gap) || says('through', gap))) role = previous.role;
    if (says('voidLead', lead) || says('voidTrail', trail)) role = 'void';
    const tense = tensesIn(lead).at(-1) ?? tensesIn(trail)[0] ?? tensesIn(sentence).at(-1);
    readings.push({ ...mention, gap, role, tense: role === 'new' ? undefined : tense });
  }
  return readings;
}

/** Which of a repeating date's ranges is meant: the next, or the last in a sentence about the past. */
function nearest({ ranges, repeats, tense, gap }: DateInContext, now: number): Range | undefined {
  const current = ranges.find(({ from, to }) => from <= now && now < to);
  const last = ranges.findLast(({ to }) => to <= now);
  const next = ranges.find(({ from }) => from > now);
  const side = /\b(last|next) $/i.exec(gap)?.[1]?.toLowerCase();
  if (side) return side === 'last' ? last : next;
  // "On Monday", said on a Monday.
  if (current) return repeats === 'week' && length(current) === 1 ? undefined : current;
  if (tense === 'unclear') return undefined;
  const [meant, other] = tense === 'past' ? [last, next] : [next, last];
  if (!meant || !other || repeats === 'week' || (length(meant) >= DAYS_IN.month && tense)) return meant;
  const daysOff = Math.max(other.from - now, now - other.to) / DAY_MS;
  return daysOff < (tense ? DOUBT_DAYS.withTense : DOUBT_DAYS.without) ? undefined : meant;
}

function resolve(reading: DateInContext, all: DateInContext[], now: number): Range | undefined {
  const { ranges, repeats } = reading;
  if (!repeats) return ranges[0];
  const fixed = all.filter((other) => !other.repeats);
  // "March 10 next year".
  const frame = fixed.find(
    ({ role, ranges: [range] }) => role !== 'void' && range && length(range) >= DAYS_IN.week,
  );
  const range = frame
    ? ranges.find((one) => frame.ranges.some((outer) => isWithin(one, outer)))
    : nearest(reading, now);
  if (!range) return undefined;
  // "From next Friday to Thursday" may count from the old date.
  const { to } = rangeOf({ unit: repeats, offset: 0 }, new Date(range.from));
  const mayCountFromOld = fixed.some(({ role, ranges: [old] }) => role === 'void' && old && old.from >= to);
  return mayCountFromOld ? undefined : range;
}

/**
 * The day, week, month or year that a text names, in local time. After a change it is the new date. There is
 * none if the date is denied, could be one of two, or competes with another.
 */
export function findDate(text: string, saidAt: number): NamedDate | undefined {
  const searched = text
    .slice(0, MAX_SEARCHED)
    .replace(en.CHANGE_TO, (whole, lead: string) => `${lead}→`.padEnd(whole.length));
  const all = readInContext(searched, findMentions(searched, new Date(saidAt)));
  const lastChange = all.findLastIndex(
    ({ role, gap }) => role === 'new' && !says('through', gap) && !says('alternative', gap),
  );
  const standing = all.slice(Math.max(0, lastChange)).filter(({ role }) => role !== 'void');
  const context = all.filter((reading) => reading.role === 'void' || standing.includes(reading));

  const dates: (NamedDate & { index: number })[] = [];
  for (const reading of standing) {
    const range = resolve(reading, context, saidAt);
    if (!range) return undefined;
    const start = says('through', reading.gap) ? dates.pop() : undefined;
    const { index, from } = start ?? { ...reading, ...range };
    const relative = reading.relative || Boolean(start?.relative);
    dates.push({ index, phrase: text.slice(index, endOf(reading)), from, to: range.to, relative });
  }
  const [best] = dates.sort((a, b) => length(a) - length(b));
  if (!best || best.to <= best.from || !dates.every((other) => isWithin(best, other))) return undefined;
  const { index: _index, ...date } = best;
  return date;
}
