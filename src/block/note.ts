import type { NamedDate } from '../lang/dates';
import { isoDay } from '../lang/period';
import type { Language } from '../lang/text';
import type { Statement } from '../memory/record';
import { escapeField, escapeText } from './line';
import { WORDING } from './wording';
import type { BlockWording, Tag } from './wording/wording';

const UNCERTAIN_BELOW = 0.75;
const MAX_QUOTE_LENGTH = 160;
const MAX_CONTEXT_LENGTH = 300;
const TAG_LABELS: readonly string[] = ['identity', 'deadline', 'todo'] satisfies Tag[];

export type Remark = keyof BlockWording['remarks'];

/** All that a note says of a statement. */
export interface NoteFacts {
  statement: Statement;
  /** Absent when nobody knows. */
  saidAt?: number;
  /** Set when it was said in this chat. */
  turn?: number;
  remarks: Remark[];
  replaces?: string;
  disputedBy?: string;
  /** The id of the earlier note that this one corrects. */
  corrects?: string;
}

function formatRange({ from, to }: NamedDate): string {
  return [...new Set([isoDay(from), isoDay(Math.max(from, to - 1))])].join('–');
}

export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .toWellFormed()
        .replace(/\ufffd$/, '')}…`
    : text;
}

/** Chinese tags name the label where there is one; English ones always name the type. */
function tagOf({ stance, label, type, subject }: Statement, language: Language): string {
  const { tags } = WORDING[language];
  if (stance === 'wish') return tags.wish;
  const labelTag = label && (TAG_LABELS.includes(label) ? tags[label as Tag] : escapeField(label));
  if (language === 'en') return tags[type];
  return labelTag || tags[type === 'context' && !subject ? 'fact' : type];
}

/** What a relative date in a statement meant when it was said. */
export function dateRemark({ date }: Statement, language: Language): string | undefined {
  return date?.relative ? WORDING[language].meant(escapeField(date.phrase), formatRange(date)) : undefined;
}

/** Words of a memory that a note holds besides its text. */
export interface Aside {
  kind: 'about' | Quote['kind'];
  text: string;
}

interface Quote {
  kind: 'context' | 'replaces' | 'disputedBy';
  text: string;
}

/** What a note quotes after its text, in that order. */
function quotesOf({ statement, replaces = '', disputedBy = '' }: NoteFacts): Quote[] {
  const quotes: Quote[] = [
    { kind: 'context', text: shorten(statement.context ?? '', MAX_CONTEXT_LENGTH) },
    { kind: 'replaces', text: shorten(replaces, MAX_QUOTE_LENGTH) },
    { kind: 'disputedBy', text: shorten(disputedBy, MAX_QUOTE_LENGTH) },
  ];
  return quotes.filter(({ text }) => text !== '');
}

/** All that `writeNote` takes from memories and that the statement's text doesn't say. The strip shows them. */
export function asidesOf(facts: NoteFacts, language: Language): Aside[] {
  const { text, subject, label, date } = facts.statement;
  const isLabelWritten = language !== 'en' && !TAG_LABELS.includes(label ?? '');
  const about = [subject, isLabelWritten && label, date?.relative && date.phrase].filter(
    (words) => words && !text.toLowerCase().includes(words.toLowerCase()),
  );
  const quotes = quotesOf(facts);
  return about.length > 0 ? [...quotes, { kind: 'about', text: about.join(' · ') }] : quotes;
}

export function writeNote(id: string, facts: NoteFacts, language: Language): string {
  const wording = WORDING[language];
  const { statement } = facts;
  const quotes = quotesOf(facts).map(({ kind, text }) => `${wording[kind]}"${escapeText(text)}"`);
  const remarks = [
    facts.saidAt !== undefined && isoDay(facts.saidAt),
    facts.turn !== undefined && wording.turn(facts.turn),
    statement.confidence.toFixed(2),
    statement.confidence < UNCERTAIN_BELOW && wording.remarks.uncertain,
    statement.stance === 'wish' && wording.remarks.wish,
    dateRemark(statement, language),
    facts.corrects && wording.corrects(facts.corrects),
    ...facts.remarks.map((remark) => wording.remarks[remark]),
  ];
  return wording.note({
    id,
    tag: facts.corrects ? wording.tags.correction : tagOf(statement, language),
    subject: statement.subject && escapeField(statement.subject),
    text: escapeText(statement.text) + quotes.join(''),
    remarks: remarks.filter((remark): remark is string => Boolean(remark)),
  });
}

/** A line about an earlier note or remark, which repeats none of its text. */
export function writeNotice(
  id: string,
  notice: { tag: 'correction' | 'withdrawn'; text: string; at: number },
  language: Language,
): string {
  const wording = WORDING[language];
  return wording.note({
    id,
    tag: wording.tags[notice.tag],
    text: escapeText(notice.text),
    remarks: [isoDay(notice.at)],
  });
}
