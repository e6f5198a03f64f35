import { compileCues } from '../../lang/cues';
import * as en from '../../lang/en/change/topics';
import * as zh from '../../lang/zh/change/topics';

const TOPICS = Object.entries(compileCues(en.TOPICS, zh.TOPICS));

export const CHANGE_HINTS = compileCues(en.CHANGE_HINTS, zh.CHANGE_HINTS);

/** The parts of life that a text touches. "I smoke" and "no cigarettes since May" share one, but no word. */
export const topicsOf = (text: string): string[] =>
  TOPICS.filter(([, cue]) => cue.anywhere.test(text)).map(([topic]) => topic);
