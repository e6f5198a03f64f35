import type { Span } from '../../lang/text';
import { trimSpan } from './prose';

export interface Sentence {
  /** As prose, with its closing mark. */
  text: string;
  span: Span;
  /** Counts from 0. */
  line: number;
}

const ABBREVIATION = String.raw`\b(?:e\.g|i\.e|vs|etc|approx|Mrs?|Ms|Dr|Prof|St|Inc|Ltd|Co|No|[A-Z]|[ap]\.m)`;
const SENTENCE_END = new RegExp(
  String.raw`\n|[。！？][。！？]*|(?<![.!?])(?:[!?][.!?]{0,20}(?=\s|$|[\u4e00-\u9fff])|(?<!${ABBREVIATION}|^\d\d?)\.[.!?]{0,20}(?=\s|$))`,
  'gm',
);
const BULLET = /^(?:[-*•·]\s+|\d{1,2}(?:[.)]\s+|、))/;

/** The sentences of `prose` that lie within `range`, without list bullets. */
export function splitSentences(prose: string, range: Span = [0, prose.length]): Sentence[] {
  const sentences: Sentence[] = [];
  let from = range[0];
  let line = 0;
  const closeAt = (to: number) => {
    const [first, last] = trimSpan(prose, [from, to]);
    const start = first + (BULLET.exec(prose.slice(first, last))?.[0].length ?? 0);
    const end = /[:：]/.test(prose.charAt(last)) ? last + 1 : last;
    if (start < last) sentences.push({ text: prose.slice(start, end), span: [start, end], line });
    from = to;
  };
  for (const { 0: mark, index } of prose.slice(...range).matchAll(SENTENCE_END)) {
    closeAt(range[0] + index + mark.length);
    if (mark === '\n') line++;
  }
  closeAt(range[1]);
  return sentences;
}

export const isQuestion = (text: string): boolean => /[?？][!！.]?$/.test(text);

/** A question further from a reply's end is not what the user answers. */
const QUESTION_REACH = 600;
const MAX_QUESTION_LENGTH = 200;

/** The question that Claude's reply leaves the user with. */
export function lastQuestionIn(reply = ''): string | undefined {
  const sentences = splitSentences(reply.slice(-QUESTION_REACH).replaceAll('**', ''));
  return sentences.findLast(({ text }) => isQuestion(text))?.text.slice(-MAX_QUESTION_LENGTH);
}
