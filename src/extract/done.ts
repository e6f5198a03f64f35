import { ANCHORS } from './cues';
import { isQuestion } from './sentences';

const REPORT = new RegExp(ANCHORS.done.source, 'gi');

export const reportsDone = (text: string): boolean =>
  ANCHORS.done.anywhere.test(text) && !ANCHORS.notDone.anywhere.test(text) && !isQuestion(text);

/** What a report says is finished: "the contract" in "I've sent the contract". Empty for a bare "done". */
export const finishedTask = (report: string): string => report.replace(REPORT, ' ').trim();
