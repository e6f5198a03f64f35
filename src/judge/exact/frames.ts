import { CLAUSES, FRAMES } from './cues';
import { OPAQUE } from './prose';
import type { Sentence } from './sentences';

const COLON = /[:：](?!\d)/;
const QUOTATION = new RegExp(`${OPAQUE}{12}`);

const has = (cue: keyof typeof FRAMES, text: string): boolean => FRAMES[cue].anywhere.test(text);

/** "I enjoy role-playing games" names fiction without starting any. */
function opensFiction({ text }: Sentence): boolean {
  return FRAMES.supposing.opening.test(text) || (has('fiction', text) && !FRAMES.taste.opening.test(text));
}

const isRequest = (text: string): boolean =>
  CLAUSES.command.opening.test(text) ||
  CLAUSES.asking.anywhere.test(text) ||
  CLAUSES.questionWord.anywhere.test(text);

const clauseStart = (text: string, at: number): number =>
  Math.max(0, text.lastIndexOf(',', at), text.lastIndexOf('，', at));

/** Where in a sentence the user's own speech gives way to a text that they hand over. */
function materialWithin({ text }: Sentence): number | undefined {
  if (FRAMES.letter.opening.test(text)) return 0;
  if (has('background', text)) return undefined;
  const colon = text.search(COLON);
  const lead = text.slice(0, Math.max(colon, 0));
  if (has('textTask', lead) || has('document', lead) || has('pointsAhead', lead) || has('reporting', lead)) {
    return colon;
  }
  const dictation = isRequest(text) ? text.search(FRAMES.dictating.anywhere) : -1;
  if (dictation >= 0) return dictation;
  if (has('pointsAhead', text)) return clauseStart(text, text.search(FRAMES.pointsAhead.anywhere));
  const isTaskOnText = has('textTask', text) && (has('document', text) || has('onThis', text));
  return isTaskOnText && isRequest(text) ? text.length : undefined;
}

/** After a request such as "Summarise the article", the lines below are not the user's own speech. */
function announcesMaterial({ text }: Sentence): boolean {
  return (
    (has('textTask', text) && isRequest(text)) ||
    (has('document', text) && !CLAUSES.speaker.opening.test(text))
  );
}

/** "I am a vegan. Translate that into French." */
function endsWithTaskOnItself(sentences: Sentence[]): boolean {
  const last = sentences.at(-1)?.text ?? '';
  return (
    has('onWhatPrecedes', last) && !COLON.test(last) && !sentences.some(({ text }) => QUOTATION.test(text))
  );
}

function cutShort(sentence: Sentence, length: number): Sentence[] {
  const [start] = sentence.span;
  return length > 0
    ? [{ ...sentence, text: sentence.text.slice(0, length), span: [start, start + length] }]
    : [];
}

/**
 * The sentences in which the user speaks for themselves. Role-play, a supposition, or a text handed over to be
 * worked on runs to the message's end, unless quotation marks or a fence end it sooner.
 */
export function ownSpeech(sentences: Sentence[]): Sentence[] {
  if (endsWithTaskOnItself(sentences)) return [];
  const own: Sentence[] = [];
  let lastOwnLine = Number.POSITIVE_INFINITY;
  for (const [index, sentence] of sentences.entries()) {
    if (sentence.line > lastOwnLine || opensFiction(sentence)) break;
    const next = sentences[index + 1]?.text ?? '';
    const cut = materialWithin(sentence);
    const isEnclosed = QUOTATION.test(sentence.text.slice(cut)) || next.startsWith(OPAQUE);
    if (cut !== undefined && !isEnclosed) return [...own, ...cutShort(sentence, cut)];
    if (!isEnclosed && announcesMaterial(sentence)) lastOwnLine = sentence.line;
    own.push(sentence);
  }
  return own;
}
