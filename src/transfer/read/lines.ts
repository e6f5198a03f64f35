import type { ListEntry } from '../items';
import { ASK_FIRST, CONTEXT_OPENING, unescapeMarkdown } from '../write/markdown';
import { withLabels } from './label';
import { readListDate } from './list-date';
import { Outline } from './outline';
import { OwnHeadings } from './own-headings';
import { mayBeTitle, namesTheList, opensTheList } from './title';

const FRONT_MATTER = /^\s*---\n(?:[\w-]+:.*\n(?:[ \t-].*\n){0,50}?){1,50}---\n/;
const BULLET =
  /^(?:[-*+–—>]\s+|[•◦▪‣·●○■]\s*|\d{1,6}(?:[.)]\s+|[.)](?=\p{Script=Han})|[、．）]\s*)|[(（]\d{1,3}[)）]\s*)/u;
const CHECKBOX = /^\[[ xX]\]\s+/;
/** Assistants list their memories as "[2026-01-02] - text". */
const DATE_PREFIX = /^\[([^\]]{4,30})\](?: [-–—]|[:.])? \s*/;
const NO_DATE = /^(?:unknown|no date|date unknown|n\/a)$/i;
const HEADING = /^(?:#{1,6}(?:\s|$)|\*\*[^*]+[^*.!?。]\*\*:?$|【[^】]+】$)/;
const MARKUP = /^(?:```|~~~|<!--.*-->$)/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const LEAD_IN = /[:：]$/;
const BOLD = /\*\*([^*\s][^*]*)\*\*/g;
const WORD = /[\p{L}\p{N}]/u;
/** A line with a date or a tag of its own was written to stand alone. */
const TAGGED = /^\[/;

const indentOf = (line = ''): number => line.length - line.trimStart().length;
const withoutBullet = (line: string): string => line.replace(BULLET, '').replace(CHECKBOX, '');

function needsLabel(bullet: string): boolean {
  const text = withoutBullet(bullet);
  return !TAGGED.test(text) && withLabels(['label'], text) !== text;
}

const nextLine = (lines: readonly string[], index: number): string =>
  lines[index + 1]?.trim() || (lines[index + 2]?.trim() ?? '');

const opensBullets = (lines: readonly string[], index: number): boolean =>
  BULLET.test(nextLine(lines, index));

/** Whether the line at `index`, which has no bullet, names what follows instead of saying something. */
function isLabel(lines: readonly string[], index: number): boolean {
  const line = lines[index]?.trim() ?? '';
  if (HEADING.test(line)) return true;
  if (LEAD_IN.test(line)) return opensBullets(lines, index) || mayBeTitle(line);
  const next = lines[index + 1]?.trim() ?? '';
  return (UNDERLINE.test(next) || (BULLET.test(next) && needsLabel(next))) && mayBeTitle(line);
}

/** Whether an opening line with no markup reads like a title. It could still be a terse memory. */
function looksLikeTitle(lines: readonly string[], index: number): boolean {
  const line = lines[index]?.trim() ?? '';
  return namesTheList(line) || (!lines[index + 1]?.trim() && opensBullets(lines, index) && mayBeTitle(line));
}

function splitContext(words: string): Pick<ListEntry, 'text' | 'context'> {
  const start = words.endsWith(']') ? words.lastIndexOf(CONTEXT_OPENING) : -1;
  if (start <= 0) return { text: words };
  return { text: words.slice(0, start), context: words.slice(start + CONTEXT_OPENING.length, -1) };
}

function toEntry(line: string): ListEntry {
  const text = withoutBullet(line);
  const [prefix = '', tag = ''] = DATE_PREFIX.exec(text) ?? [];
  const date = tag.replace(ASK_FIRST, '');
  const at = readListDate(date);
  const isDated = at !== undefined || NO_DATE.test(date);
  return {
    kind: 'entry',
    speaker: 'user',
    ...(isDated
      ? splitContext(unescapeMarkdown(text.slice(prefix.length)))
      : { text: text.replace(BOLD, '$1') }),
    at,
    askFirst: date !== tag,
  };
}

/** Whether the bullet at `index` only names the bullets under it. */
function isParent(lines: readonly string[], index: number): boolean {
  const [line = '', next = ''] = lines.slice(index, index + 2);
  const text = withoutBullet(line.trim());
  const child = withoutBullet(next.trim());
  if (!BULLET.test(next.trim()) || indentOf(next) <= indentOf(line) || TAGGED.test(child)) return false;
  return LEAD_IN.test(text) || (mayBeTitle(text) && !opensTheList(text) && needsLabel(child));
}

/** A memory a line, in plain text or Markdown. A line that can't stand alone keeps the labels over it. */
export function readLines(text: string): ListEntry[] {
  const lines = text.replace(FRONT_MATTER, '').split('\n');
  const entries: ListEntry[] = [];
  const headings = new OwnHeadings();
  const outline = new Outline();
  let openBullet: ListEntry | undefined;
  let previous: 'label' | 'bullet' | 'plain' = 'plain';
  for (const [index, indented] of lines.entries()) {
    const line = indented.trim();
    const isBullet = BULLET.test(line);
    if (openBullet && !isBullet && indentOf(indented) > 0 && WORD.test(line)) {
      openBullet.text += ` ${line}`;
      openBullet.unlabelled &&= `${openBullet.unlabelled} ${line}`;
      continue;
    }
    openBullet = undefined;
    // A lead-in holds to the end of its bullets, or of its paragraph.
    if (line ? !isBullet && previous === 'bullet' : previous === 'plain') outline.closeLeadIn();
    if (headings.read(line) || !WORD.test(line) || MARKUP.test(line)) continue;
    const isMarked = !isBullet && isLabel(lines, index);
    const isAtTop = entries.at(-1)?.doubtful ?? true;
    if (isMarked || (!isBullet && isAtTop && looksLikeTitle(lines, index))) {
      if (!isMarked) entries.push({ ...toEntry(line), doubtful: true });
      if (isMarked || needsLabel(nextLine(lines, index))) outline.openLabel(line);
      previous = 'label';
      continue;
    }
    previous = isBullet ? 'bullet' : 'plain';
    outline.closeBullets(indentOf(indented));
    const entry = { ...toEntry(line), ...headings.scope };
    if (isBullet && isParent(lines, index)) {
      outline.openBullet(indentOf(indented), entry.text);
      continue;
    }
    const isUnderLabels = (isBullet || outline.hasLeadIn) && !TAGGED.test(withoutBullet(line));
    const labelled = isUnderLabels ? withLabels(outline.labels, entry.text) : entry.text;
    if (labelled !== entry.text && !mayBeTitle(entry.text)) entry.unlabelled = entry.text;
    const [outermost] = outline.labels;
    if (outermost && labelled !== entry.text && labelled.startsWith(outermost)) entry.leadIn = outermost;
    entry.text = labelled;
    entries.push(entry);
    if (isBullet) openBullet = entry;
  }
  return entries;
}
