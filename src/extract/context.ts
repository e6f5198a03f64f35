import { NAMES } from '../lang/entities';
import { countTokens } from '../lang/text';
import { CLAUSES, FRAMES, KINDS, MOMENTS, TRAITS } from './cues';
import { reportsDone } from './done';
import type { Sentence } from './sentences';

interface Setting {
  passage: string;
  sentence: string;
  /** It has "I", "we" or the like. */
  isOwn: boolean;
  /** It stands on a later line than the message's first sentence. */
  isBelow: boolean;
  hasSubject: boolean;
  message: Outline;
}

interface Outline {
  hasPersona: boolean;
  opensWithCommand: boolean;
  isSum: boolean;
  isQuiz: boolean;
  isBrief: boolean;
  isLong: boolean;
  isDetailed: boolean;
  isPersonal: boolean;
  isSpecification: boolean;
}

const is = (kind: keyof typeof KINDS, text: string): boolean => KINDS[kind].anywhere.test(text);

/** A habit, a rule, a date or a sum of money outlasts the request that it came with. */
const outlasts = (text: string): boolean =>
  is('habitual', text) || is('rule', text) || is('calendar', text) || is('money', text);

const isTermOfBusiness = (text: string): boolean =>
  TRAITS.work.anywhere.test(text) || NAMES.dealing.anywhere.test(text) || /\d/.test(text);

/** Each circumstance, and how far it moves a passage's logit. */
const CIRCUMSTANCES: Record<string, [weight: number, holds: (setting: Setting) => boolean]> = {
  underPersona: [-4, ({ message }) => message.hasPersona],
  inSum: [
    -2.5,
    ({ message, isOwn, passage }) => message.isSum && !(isOwn && TRAITS.work.anywhere.test(passage)),
  ],
  inputOfExercise: [-3, ({ message, isBelow }) => message.opensWithCommand && isBelow],
  inExposition: [-2.5, ({ message, hasSubject }) => message.isLong && !message.isPersonal && !hasSubject],
  beforeQuiz: [-1.5, ({ message, isOwn }) => message.isQuiz && !isOwn],
  inSpecification: [-1.5, ({ message, passage }) => message.isSpecification && !is('workplace', passage)],
  restatesRequest: [-2, ({ passage }) => CLAUSES.intent.opening.test(passage) && !outlasts(passage)],
  reportsFault: [-2, ({ passage }) => is('fault', passage) && !outlasts(passage)],
  ofTheMoment: [
    -2.5,
    ({ passage }) =>
      is('momentary', passage) && !outlasts(passage) && !TRAITS.decision.anywhere.test(passage),
  ],
  reportsErrand: [
    -4.5,
    ({ passage }) => reportsDone(passage) && !outlasts(passage) && !/\d{4}/.test(passage),
  ],
  inProgress: [
    -2,
    ({ passage }) =>
      MOMENTS.inProgress.anywhere.test(passage) &&
      !MOMENTS.undertaking.anywhere.test(passage) &&
      !outlasts(passage) &&
      !TRAITS.taste.opening.test(passage),
  ],
  pointsHere: [
    -2,
    ({ passage }) => MOMENTS.pointsHere.anywhere.test(passage) && !TRAITS.taste.opening.test(passage),
  ],
  inUpset: [-2, ({ sentence }) => MOMENTS.upset.anywhere.test(sentence)],
  ofStrangers: [
    -2,
    ({ passage }) =>
      is('stranger', passage) && !is('workplace', passage) && !CLAUSES.ofOurs.anywhere.test(passage),
  ],
  tentative: [-1.5, ({ passage }) => is('tentative', passage)],
  amidDetail: [-2, ({ message, passage }) => message.isDetailed && !TRAITS.taste.opening.test(passage)],
  volunteered: [0.55, ({ message, isOwn }) => isOwn && message.isBrief],
  termOfBusiness: [
    1.5,
    ({ passage, hasSubject, message }) => hasSubject && !message.isLong && isTermOfBusiness(passage),
  ],
};

const NUMBER = /\d+|\b(?:two|three|four|five|six|ten|twice|half)\b|[两三四五六七八九十][个只本元岁倍]/gi;
const CLAUSE_MARK = /[,，;；]/;
const BRIEF_TOKENS = 25;
const DETAILED_TOKENS = 80;
const LEAST = { numbersInSum: 2, sentencesInLong: 3, clausesInLong: 7, sentencesInSpecification: 2 };

function outline(sentences: Sentence[]): Outline {
  const texts = sentences.map(({ text }) => text);
  const whole = texts.join(' ');
  const [opening = ''] = texts;
  const instructs =
    CLAUSES.command.opening.test(opening) || CLAUSES.listener.anywhere.test(opening) || /^请/.test(opening);
  const specifying = texts.filter((text) => is('material', text) || CLAUSES.intent.opening.test(text));
  return {
    hasPersona: FRAMES.persona.anywhere.test(whole),
    opensWithCommand:
      instructs && !CLAUSES.oneself.anywhere.test(opening) && !FRAMES.background.anywhere.test(whole),
    isSum: (whole.match(NUMBER)?.length ?? 0) >= LEAST.numbersInSum && FRAMES.sum.anywhere.test(whole),
    isQuiz: FRAMES.quiz.anywhere.test(whole),
    isLong: texts.length >= LEAST.sentencesInLong || whole.split(CLAUSE_MARK).length >= LEAST.clausesInLong,
    isBrief: countTokens(whole) <= BRIEF_TOKENS,
    isDetailed: countTokens(whole) >= DETAILED_TOKENS,
    isPersonal: CLAUSES.oneself.anywhere.test(whole),
    isSpecification: specifying.length >= LEAST.sentencesInSpecification,
  };
}

/** The classifier sees a passage alone. This gives what its place in the message adds to its logit. */
export function circumstancesOf(sentences: Sentence[]) {
  let message: Outline | undefined;
  return (passage: string, sentence: Sentence, hasSubject: boolean): number => {
    message ??= outline(sentences);
    const isBelow = sentence.line > (sentences[0]?.line ?? 0);
    const setting = {
      passage,
      sentence: sentence.text,
      isOwn: CLAUSES.oneself.anywhere.test(passage),
      isBelow,
      hasSubject,
      message,
    };
    return Object.values(CIRCUMSTANCES).reduce(
      (sum, [weight, holds]) => sum + (holds(setting) ? weight : 0),
      0,
    );
  };
}
