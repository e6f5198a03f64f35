import type { NamedDate } from '../lang/dates';
import { findDate } from '../lang/dates';
import { TURN as ENGLISH_TURN, ORDINALS } from '../lang/en/questions';
import { readNumber } from '../lang/zh/numbers';
import { TURN as CHINESE_TURN } from '../lang/zh/questions';
import { QUESTIONS } from './parts';
import type { RecallRequest } from './request';

/** What a draft asks of the store, as far as its cue words tell. */
export interface Question {
  kind: 'plain' | 'confirm' | 'review';
  /** "What do you know about me?" */
  aboutMe: boolean;
  /** It also reaches superseded, done and cold memories. */
  aboutPast: boolean;
  asksWhen: boolean;
  date?: NamedDate;
  /** It asks what was said or is due at that date, so the date alone finds memories. */
  byDate: boolean;
  /** The turn of this chat that it points at. */
  turn?: number;
}

function findTurn(text: string, current: number): number | undefined {
  const [, digits, ordinal] = ENGLISH_TURN.exec(text) ?? [];
  const numeral = digits ?? CHINESE_TURN.exec(text)?.[1];
  if (numeral) return readNumber(numeral);
  if (ordinal) return Number(ordinal) || ORDINALS.indexOf(ordinal.toLowerCase()) + 1;
  return QUESTIONS.lastTurn.anywhere.test(text) ? current - 1 : undefined;
}

function kindOf(text: string): Question['kind'] {
  if (QUESTIONS.review.anywhere.test(text) || QUESTIONS.aboutMe.anywhere.test(text)) return 'review';
  return QUESTIONS.confirm.anywhere.test(text) ? 'confirm' : 'plain';
}

/** `text` is the part of the draft that recall reads. */
export function readQuestion(text: string, { now, turn }: RecallRequest): Question {
  const date = findDate(text, now);
  return {
    kind: kindOf(text),
    aboutMe: QUESTIONS.aboutMe.anywhere.test(text),
    aboutPast: QUESTIONS.past.anywhere.test(text),
    asksWhen: QUESTIONS.when.opening.test(text) || QUESTIONS.when.closing.test(text.replace(/[?？]$/, '')),
    date,
    byDate: date !== undefined && QUESTIONS.said.anywhere.test(text) && QUESTIONS.request.anywhere.test(text),
    turn: findTurn(text, turn),
  };
}
