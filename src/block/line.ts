import type { Language } from '../lang/text';
import { WORDING } from './wording';

const QUOTE_LEADS = Object.values(WORDING).flatMap(({ replaces, disputedBy }) => [replaces, disputedBy]);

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
export function inert(text: string): string {
  return text.replace(
    ACTIVE,
    (char) => STAND_INS[char] ?? (char === '<' ? '&lt;' : `&#${char.codePointAt(0)};`),
  );
}

function revive(text: string): string {
  return text.replace(/[⏎ˋ]|&lt;|&#(\d{1,6});/g, (match, code?: string) =>
    code ? String.fromCodePoint(Number(code)) : (ORIGINALS[match] ?? '<'),
  );
}

/** For a subject, label or phrase, which stands inside a note's brackets. */
export function inertField(text: string): string {
  return inert(text.replace(/[[\]()（）【】\s]+/g, ' ').trim());
}

const NOTE_HEAD = /^\[(m\d+)(?: [^\]]*\] |\]【记忆锚点-[^】]*】)/;
const NOTE_REMARKS = /(?: \([^()]*\)|（[^（）]*）)$/;

/** The id and the memory's own text in a line of a block; undefined for any other line. */
export function readNote(line: string): { noteId: string; text: string } | undefined {
  const [head, noteId] = NOTE_HEAD.exec(line) ?? [];
  if (!head || !noteId) return undefined;
  const body = line.slice(head.length).replace(NOTE_REMARKS, '');
  const quoteStarts = QUOTE_LEADS.map((lead) => body.indexOf(lead)).filter((start) => start >= 0);
  return { noteId, text: revive(body.slice(0, Math.min(body.length, ...quoteStarts))) };
}

const NOTICE_TAGS = Object.values(WORDING).flatMap(({ tags }) => [tags.withdrawn, tags.correction]);
const NOTICE = new RegExp(
  `^\\[m\\d+(?: |\\]【记忆锚点-)(?:${NOTICE_TAGS.join('|')})[\\]】].*[(（][\\d-]+[)）]$`,
);

/** The line only takes back an earlier note. Unlike a memory, it has a date for its one remark. */
export const isNoticeLine = (line: string): boolean => NOTICE.test(line);

/** The lines that carry a summary, as the user edited it, into the next chat. */
export function handoffLines(summary: string, language: Language): string[] {
  const lines = summary
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  // A leading ">" or "~~~" would render as a quote or a fence.
  const plain = (line: string) => inert(line).replace(/^[>~]/, (char) => `&#${char.codePointAt(0)};`);
  return lines.length > 0 ? [WORDING[language].handoffOpening, ...lines.map(plain)] : [];
}
