import type { ListEntry } from '../items';
import { ASK_FIRST, unescapeMarkdown } from '../write/markdown';
import { readListDate } from './list-date';
import { OwnHeadings } from './own-headings';
import { mayBeTitle, namesTheList } from './title';

const FRONT_MATTER = /^\s*---\n(?:[\w-]+:.*\n(?:[ \t-].*\n){0,50}?){1,50}---\n/;
const BULLET =
  /^(?:[-*+–—>]\s+|[•◦▪‣·●○■]\s*|\d{1,6}(?:[.)]\s+|[.)](?=\p{Script=Han})|[、．）]\s*)|[(（]\d{1,6}[)）]\s*)/u;
const CHECKBOX = /^\[[ xX]\]\s+/;
/** Assistants list their memories as "[2026-01-02] - text". */
const DATE_PREFIX = /^\[([^\]]{4,30})\](?: [-–—]|[:.])? \s*/;
const NO_DATE = /^(?:unknown|no date|date unknown|n\/a)$/i;
const HEADING = /^(?:#{1,6}(?:\s|$)|\*\*[^*]+[^*.!?。]\*\*:?$|【[^】]+】$)/;
const MARKUP = /^(?:```|~~~|<!--.*-->$)/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const LEAD_IN = /[:：]$/;
const WORD = /[\p{L}\p{N}]/u;
const INDENT = /^[ \t]/;

/** Whether the line at `index`, which has no bullet, names what follows instead of saying something. */
function isLabel(lines: readonly string[], index: number, isFirst: boolean): boolean {
  const line = lines[index]?.trim() ?? '';
  const next = lines[index + 1]?.trim() ?? '';
  const opensBullets = BULLET.test(next || (lines[index + 2]?.trim() ?? ''));
  if (HEADING.test(line) || MARKUP.test(line)) return true;
  if (LEAD_IN.test(line)) return opensBullets || mayBeTitle(line);
  if (UNDERLINE.test(next)) return mayBeTitle(line);
  return isFirst && (namesTheList(line) || (!next && opensBullets && mayBeTitle(line)));
}

function toEntry(line: string): ListEntry {
  const text = line.replace(BULLET, '').replace(CHECKBOX, '');
  const [prefix = '', tag = ''] = DATE_PREFIX.exec(text) ?? [];
  const date = tag.replace(ASK_FIRST, '');
  const at = readListDate(date);
  const isDated = at !== undefined || NO_DATE.test(date);
  return {
    kind: 'entry',
    speaker: 'user',
    text: isDated ? unescapeMarkdown(text.slice(prefix.length)) : text,
    at,
    askFirst: date !== tag,
  };
}

/** A memory a line, in plain text or Markdown. Bullets, numbers, headings and titles are not its words. */
export function readLines(text: string): ListEntry[] {
  const lines = text.replace(FRONT_MATTER, '').split('\n');
  const entries: ListEntry[] = [];
  const headings = new OwnHeadings();
  let openBullet: ListEntry | undefined;
  for (const [index, indented] of lines.entries()) {
    const line = indented.trim();
    const isBullet = BULLET.test(line);
    if (openBullet && !isBullet && INDENT.test(indented) && WORD.test(line)) {
      openBullet.text += ` ${line}`;
      continue;
    }
    openBullet = undefined;
    if (headings.read(line)) continue;
    if (!WORD.test(line) || (!isBullet && isLabel(lines, index, entries.length === 0))) continue;
    const entry = { ...toEntry(line), ...headings.scope };
    entries.push(entry);
    if (isBullet) openBullet = entry;
  }
  return entries;
}
