import type { Span } from '../../lang/text';
import { ANCHORS, FRAMES } from './cues';

/** Stands for each character that the user did not say as prose. No cue matches it and no clause ends in it. */
export const OPAQUE = '\ue000';

/** Opens a line that is the user's own, however much its end looks like code. */
const ASKS_TO_REMEMBER = `(?:${ANCHORS.polite.source},? ?)?${ANCHORS.remember.source}(?![(.=\\w]| =)|【记忆锚点`;

const FOREIGN = [
  /<claude-mem>[\s\S]*?(?:<\/claude-mem>|$)/g,
  /(```|~~~|""")[\s\S]*?(?:\1|$)/g,
  /`[^`\n]{1,500}`/g,
  /^ {0,3}>.*/gm,
  // A leading command, with its arguments.
  /^\/[\w:-]+(?: .*|(?!\S))/g,
  // Code and logs that came without a fence.
  /^[ \t]{0,40}(?:\/\/|\/\*|#include|#!|\$ |-- |(?:def|class|import|const|let|var|function|return) [\w{*]+ ?[(=:,;.]|\[?\d{4}-\d\d-\d\d[T ]\d).*/gm,
  new RegExp(String.raw`^(?!${ASKS_TO_REMEMBER})(?=.{0,300}[=(]).{0,300}[;{}][ \t]{0,8}$`, 'gim'),
  // Rows of a table.
  /^(?:[^\t\n]{0,80}\t){2}.*|^(?:[^,\n]{1,12},(?! )){5}.*|^\|.*/gm,
  /^(?: {4}|\t)(?![ \t]{0,40}[-*•\d]).+/gm,
  /(?<![\w.+-])(?:[a-z]{2,12}:\/\/|www\.|[\w.+-]{1,64}@)[!-~█]{0,2000}[\w/=█]/gi,
  /"[^"]{1,2000}"|“[^“”]{1,2000}”|「[^「」]{1,2000}」|『[^『』]{1,2000}』|«[^«»]{1,2000}»|‘[^‘’\n]{1,500}’(?!\w)/g,
  /(?<![\w'])'(?=\S)(?:[^'\n]|'(?=[a-z])){1,500}'(?!\w)/g,
  new RegExp(`^${FRAMES.speaker.source} ?[:：].*`, 'gim'),
];

const LABELLED_LINE = /^([^\n:：,，.。\ue000]{1,16})[:：].+/gm;

const opaque = (text: string): string => OPAQUE.repeat(text.length);

/** A label that opens two lines is a speaker's name, and the labelled lines are a transcript. */
function hideTranscript(text: string): string {
  const labels = [...text.matchAll(LABELLED_LINE)]
    .map(([, label]) => label)
    .filter((label) => !ANCHORS.remember.anywhere.test(label ?? '') && !label?.includes('【'));
  return new Set(labels).size < labels.length ? text.replace(LABELLED_LINE, opaque) : text;
}

/** A text of the same length in which code, quotations, addresses and our own block are opaque, as is `hidden`. */
export function proseOf(text: string, hidden: readonly Span[] = []): string {
  const shown = hidden.reduce(
    (prose, [start, end]) => prose.slice(0, start) + opaque(prose.slice(start, end)) + prose.slice(end),
    text,
  );
  return hideTranscript(FOREIGN.reduce((prose, pattern) => prose.replace(pattern, opaque), shown));
}

export const overlaps = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];

const LEADING = /[\s,，、;；:：—–]/;
const TRAILING = /[\s,，、;；:：—–-]/;

/** Without the spaces and joining punctuation at its ends. */
export function trimSpan(text: string, span: Span): Span {
  let [start, end] = span;
  while (start < end && LEADING.test(text.charAt(start))) start++;
  while (end > start && TRAILING.test(text.charAt(end - 1))) end--;
  return [start, end];
}
