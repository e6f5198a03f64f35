import { CLAUSES, FRAMES } from './cues';
import { OPAQUE } from './prose';
import type { Sentence } from './sentences';

/** The part of a message in which the user speaks for themselves. */
export interface OwnSpeech {
  sentences: Sentence[];
  /** The message reads like an exercise or sets Claude a part, so its statements deserve less trust. */
  staged: boolean;
}

const COLON = /[:：](?!\d)/;
const NUMBER = /\d+|\b(?:two|three|four|five|six|ten|twice|half)\b|[两三四五六七八九十][个只本元岁倍]/gi;
const QUOTED = new RegExp(`${OPAQUE}{8}`);
const MIN_NUMBERS_IN_SUM = 2;

const opensFiction = ({ text }: Sentence): boolean =>
  FRAMES.fiction.anywhere.test(text) || FRAMES.supposing.opening.test(text);

const namesMaterial = (text: string): boolean =>
  FRAMES.textTask.anywhere.test(text) || FRAMES.material.anywhere.test(text);

const isRequest = (text: string): boolean =>
  CLAUSES.command.opening.test(text) ||
  CLAUSES.asking.anywhere.test(text) ||
  FRAMES.material.opening.test(text);

/** Where in a sentence the user's own speech gives way to a text that they hand over, if it does. */
function materialStart(sentence: Sentence, next: Sentence | undefined): number | undefined {
  const { text } = sentence;
  if (FRAMES.letter.opening.test(text)) return 0;
  const colon = text.search(COLON);
  if (colon >= 0 && namesMaterial(text.slice(0, colon))) {
    const handedOver = text.slice(colon + 1).trim() || (next?.text ?? '');
    // Quoted or fenced material has an end of its own, after which the user speaks again.
    return handedOver.startsWith(OPAQUE) ? undefined : colon;
  }
  if (!isRequest(text) || QUOTED.test(text) || next?.text.startsWith(OPAQUE)) return undefined;
  const dictation = text.search(FRAMES.dictating.anywhere);
  if (dictation >= 0) return dictation;
  const endsLine = next !== undefined && next.line > sentence.line;
  const isTextTask = FRAMES.textTask.anywhere.test(text);
  const pointsAhead = FRAMES.material.anywhere.test(text);
  const handsOver = endsLine ? isTextTask || pointsAhead : isTextTask && (pointsAhead || pointsBack(text));
  return handsOver ? text.length : undefined;
}

const pointsBack = (text: string): boolean => FRAMES.pointsBack.anywhere.test(text);

const BACKWARD_TASK = new RegExp(
  `${FRAMES.textTask.source} ${FRAMES.pointsBack.source}(?! (?!to|into|in|for|please)\\w)|${FRAMES.pointsBack.source}[^,，]{0,8}${FRAMES.textTask.source}|(?:翻译|翻|译)[成为].{1,3}[语文]。?$|[语文]怎么说`,
  'i',
);

/** "I am a vegan. Translate that into French." */
function endsWithTaskOnItself(sentences: Sentence[]): boolean {
  const last = sentences.at(-1)?.text ?? '';
  return BACKWARD_TASK.test(last) && !COLON.test(last) && !sentences.some(({ text }) => QUOTED.test(text));
}

function isSum(sentences: Sentence[]): boolean {
  const whole = sentences.map(({ text }) => text).join(' ');
  const numbers = whole.match(NUMBER)?.length ?? 0;
  return numbers >= MIN_NUMBERS_IN_SUM && FRAMES.sum.anywhere.test(whole);
}

/** Leaves out role-play, suppositions, and text that is handed over to be worked on, to the message's end. */
export function ownSpeech(sentences: Sentence[]): OwnSpeech {
  const own: Sentence[] = [];
  if (endsWithTaskOnItself(sentences)) return { sentences: own, staged: true };
  for (const [index, sentence] of sentences.entries()) {
    if (opensFiction(sentence)) break;
    const cut = materialStart(sentence, sentences[index + 1]);
    const [start] = sentence.span;
    if (cut === undefined) own.push(sentence);
    else {
      if (cut > 0) own.push({ ...sentence, text: sentence.text.slice(0, cut), span: [start, start + cut] });
      break;
    }
  }
  const hasPersona = own.some(({ text }) => FRAMES.persona.anywhere.test(text));
  return { sentences: own, staged: hasPersona || isSum(own) };
}
