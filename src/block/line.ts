import type { Language } from '../lang/text';
import { WORDING } from './wording';

const CONTEXT_LEADS = Object.values(WORDING).map(({ context }) => context);
const QUOTE_LEADS = Object.values(WORDING).flatMap(({ context, replaces, disputedBy }) => [
  context,
  replaces,
  disputedBy,
]);
const QUOTE_LEAD = new RegExp(QUOTE_LEADS.join('|'));

/** The site renders backticks, and a note is one line. Both are common, so their stand-ins are readable. */
const STAND_INS: Record<string, string> = { '\n': '⏎', '`': 'ˋ' };
const ORIGINALS = Object.fromEntries(Object.entries(STAND_INS).map(([from, to]) => [to, from]));

/** Each alternative matches the one character that gives a sequence its power. */
const ACTIVE = new RegExp(
  [
    /[⏎ˋ`]/,
    /(?![ \u3000\u200d])[\p{Z}\p{Cc}\p{Cf}\p{Cs}]/u,
    /<(?=\s{0,8}[/!?\p{L}])/u,
    /&(?=#\d|lt;)/,
    /\[(?=m\d)/,
    /【(?=记忆锚点)/,
    { source: `(?=${QUOTE_LEADS.map((lead) => lead.trimEnd()).join('|')}) ` },
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Makes any text one line that can't close the block, open a tag, pose as a note or render. Reversible. */
export function escapeText(text: string): string {
  return text.replace(
    ACTIVE,
    (char) => STAND_INS[char] ?? (char === '<' ? '&lt;' : `&#${char.codePointAt(0)};`),
  );
}

function unescapeText(text: string): string {
  return text.replace(/[⏎ˋ]|&lt;|&#(\d{1,6});/g, (match, code?: string) =>
    code ? String.fromCodePoint(Number(code)) : (ORIGINALS[match] ?? '<'),
  );
}

/** For a subject, label or phrase, which stands inside a note's brackets. */
export function escapeField(text: string): string {
  return escapeText(text.replace(/[[\]()（）【】\s]+/g, ' ').trim());
}

const NOTE_HEAD = /^\[(m\d+)(?: [^\]]*\] |\]【记忆锚点-[^】]*】)/;
const NOTE_REMARKS = /(?: \([^()]*\)|（[^（）]*）)$/;

/** A note's id, and its memory's own words as they were sent. */
export interface NoteText {
  noteId: string;
  text: string;
  context?: string;
}

/** Undefined for a line that is no note. */
export function readNote(line: string): NoteText | undefined {
  const [head, noteId] = NOTE_HEAD.exec(line) ?? [];
  if (!head || !noteId) return undefined;
  const body = line.slice(head.length).replace(NOTE_REMARKS, '');
  const [text = ''] = body.split(QUOTE_LEAD);
  const quotes = body.slice(text.length);
  const hasContext = CONTEXT_LEADS.some((lead) => quotes.startsWith(lead));
  const context = hasContext ? quotes.split(QUOTE_LEAD)[1]?.slice(1, -1) : undefined;
  return { noteId, text: unescapeText(text), ...(context && { context: unescapeText(context) }) };
}

const NOTICE_TAGS = Object.values(WORDING).flatMap(({ tags }) => [tags.withdrawn, tags.correction]);
const NOTICE = new RegExp(
  `^\\[m\\d+(?: |\\]【记忆锚点-)(?:${NOTICE_TAGS.join('|')})[\\]】].*[(（][\\d-]+[)）]$`,
);

/** The line only takes back an earlier note. Unlike a memory, it has a date for its one remark. */
export const isNoticeLine = (line: string): boolean => NOTICE.test(line);

const EXCERPT_TAGS = Object.values(WORDING).map(({ tags }) => tags.excerpt);
const EXCERPT = new RegExp(`^\\[m\\d+(?: |\\]【记忆锚点-)(?:${EXCERPT_TAGS.join('|')})[,\\]】]`);

/** The line quotes a past chat, and stands for no memory. */
export const isExcerptLine = (line: string): boolean => EXCERPT.test(line);

/** The lines that carry a summary, as the user edited it, into the next chat. */
export function handoffLines(summary: string, language: Language): string[] {
  const lines = summary
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  // A leading ">" or "~~~" would render as a quote or a fence.
  const plain = (line: string) => escapeText(line).replace(/^[>~]/, (char) => `&#${char.codePointAt(0)};`);
  return lines.length > 0 ? [WORDING[language].handoffOpening, ...lines.map(plain)] : [];
}
